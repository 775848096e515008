#include "app/viewmodels/dice_canvas.h"

#include "app/export/die_picture.h"

#include <QGuiApplication>
#include <QPainter>
#include <QQuickWindow>

#include <numbers>

namespace glovebox {
namespace {

// Moments of a throw, as shares of its length.
constexpr double firstLanding = 0.48;
constexpr double lastLanding = 0.68;
constexpr double slideBegins = 0.74;
constexpr double slideEnds = 0.96;

double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// A steady number from 0 to 1 for each die, which spreads their timing.
double scatter(int index, double seed) {
    return std::fmod((index + 1) * seed, 1.0);
}

} // namespace

DiceCanvas::DiceCanvas(QQuickItem *parent) : QQuickPaintedItem(parent) {
    connect(this, &DiceCanvas::changed, this, [this] { update(); });
}

DiceCanvas::Pose DiceCanvas::tumbling(int index, const DiceLayout &layout, double firstFreeX) const {
    const double thrown = static_cast<double>(m_faces.size()) - m_kept;
    const double room = width() - 2 * m_padding - layout.size - firstFreeX;
    const double landingX =
        firstFreeX + (index - m_kept) * std::min(layout.size * 1.2, room / std::max(1.0, thrown - 1));

    const double landing = firstLanding + (lastLanding - firstLanding) * scatter(index, std::numbers::phi);
    const double toGo = 1 - ramp(m_progress, 0, landing);
    const double travel =
        std::min(landingX - firstFreeX, layout.size * (1.5 + 2 * scatter(index, std::numbers::sqrt2)));
    const double bounces = 2.5 + scatter(index, std::numbers::e);
    const double hop = std::abs(std::sin(toGo * bounces * std::numbers::pi)) * toGo * layout.size * 0.3;
    const double frames = tumbleFrames * (0.65 + 0.35 * scatter(index, std::numbers::sqrt3));
    return {{landingX - travel * toGo * toGo, -hop}, static_cast<int>(std::ceil(frames * std::pow(toGo, 1.6)))};
}

void DiceCanvas::drawDie(QPainter &painter, int face, const Pose &pose, int size, bool lit, double opacity) const {
    if (opacity <= 0)
        return;
    const double ratio = window()->effectiveDevicePixelRatio();
    const QImage picture =
        diePicture({lit ? m_litBody : m_plainBody, lit ? m_litPips : m_plainPips, m_sides, qRound(size * ratio)}, face,
                   pose.frame);
    const double edge = picture.width() / ratio;
    const QPointF corner = pose.at + QPointF(m_padding + (size - edge) / 2, (height() - edge) / 2);
    painter.setOpacity(opacity);
    painter.drawImage(QRectF(QPointF((corner * ratio).toPoint()) / ratio, QSizeF(edge, edge)), picture);
}

void DiceCanvas::drawCount(QPainter &painter, const DiceLayout &layout, double opacity) const {
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(layout.size * 0.72));
    painter.setFont(font);
    painter.setPen(m_plainPips);
    painter.setOpacity(opacity);
    painter.drawText(QRectF(m_padding + layout.countX, 0, width(), height()), Qt::AlignVCenter,
                     QString("+%1").arg(layout.hidden));
}

void DiceCanvas::paint(QPainter *painter) {
    const double room = width() - 2 * m_padding;
    const DiceLayout layout = DiceLayout::of(m_faces, m_target, room, m_dieSize);
    // Dice take their size and their kept places from what was known before the throw, which gives nothing away.
    const DiceLayout before = DiceLayout::of(Faces(m_faces.size(), 0), 0, room * 0.9, m_dieSize);
    const DiceLayout kept = DiceLayout::of(m_faces.mid(0, m_kept), m_target, room, before.size);
    const double linear = ramp(m_progress, slideBegins, slideEnds);
    const double slide = linear * linear * (3 - 2 * linear);
    const int size = qRound(std::lerp(before.size, layout.size, slide));

    QList<DiceLayout::Place> free = layout.places;
    for (int index = 0; index < m_faces.size(); ++index) {
        const bool isKept = index < m_kept;
        const int face = isKept ? kept.places[index].face : m_faces[index];
        const auto mine = std::ranges::find_if(free, [face](const auto &each) { return each.face == face; });
        const DiceLayout::Place place = *mine;
        free.erase(mine);

        Pose pose = isKept ? Pose{{kept.places[index].x, 0}} : tumbling(index, before, kept.countX);
        pose.at.setX(std::lerp(pose.at.x(), place.x, slide));
        const double opacity = place.shown ? 1 : 1 - slide;
        if (!place.lit && slide > 0)
            drawDie(*painter, face, pose, size, false, opacity);
        drawDie(*painter, face, pose, size, true, place.lit ? opacity : 1 - slide);
    }
    if (layout.hidden > 0)
        drawCount(*painter, layout, slide);
}

} // namespace glovebox
