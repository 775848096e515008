#include "app/viewmodels/line_chart.h"

#include <QPainter>

#include <array>

namespace glovebox {

LineChart::LineChart(QQuickItem *parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &LineChart::changed, this, [this] { update(); });
}

void LineChart::paint(QPainter *painter) {
    constexpr double thickness = 2.5;
    constexpr int mostGridLines = 10;
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const QRectF plot = boundingRect().adjusted(5, 7, -5, -7);
    const auto heightOf = [&](double value) { return plot.bottom() - plot.height() * value / std::max(1, m_highest); };

    for (int value = 0; value <= m_highest; value += m_highest / mostGridLines + 1)
        painter->fillRect(QRectF(plot.left(), std::round(heightOf(value)), plot.width(), 1), m_gridColour);

    for (qsizetype index = 0; index < m_series.size(); ++index) {
        const QVariantList values = m_series[index].toList();
        // Lines at the same value lie side by side, so that none hides another.
        const double aside = thickness * (static_cast<double>(index) - static_cast<double>(m_series.size() - 1) / 2);
        const double step = plot.width() / std::max(1.0, static_cast<double>(values.size() - 1));
        QPolygonF line;
        for (const QVariant &value : values)
            line.append({plot.left() + step * static_cast<double>(line.size()), heightOf(value.toDouble()) + aside});
        const QColor colour(m_colours.value(index));
        painter->setPen(QPen(colour, thickness, dashes.at(static_cast<std::size_t>(index) % dashes.size()),
                             Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(line);
        painter->setPen(QPen(colour, 3 * thickness, Qt::SolidLine, Qt::RoundCap));
        painter->drawPoint(line.value(line.size() - 1));
    }
}

} // namespace glovebox
