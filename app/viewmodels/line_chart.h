#pragma once

#include <QQuickPaintedItem>

namespace glovebox {

/// Series of numbers from 0 to `highest`, as lines told apart by colour and by dash.
class LineChart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList series MEMBER m_series NOTIFY changed)
    Q_PROPERTY(QStringList colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(int highest MEMBER m_highest NOTIFY changed)
    Q_PROPERTY(QColor gridColour MEMBER m_gridColour NOTIFY changed)

public:
    explicit LineChart(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    QVariantList m_series;
    QStringList m_colours;
    int m_highest = 1;
    QColor m_gridColour;
};

} // namespace glovebox
