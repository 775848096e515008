#include "app/export/die_picture.h"

#include <QCache>
#include <QGuiApplication>
#include <QMutex>
#include <QPainter>
#include <QQuaternion>

#include <array>
#include <numbers>

// Dice are drawn in a space where a cube runs from -1 to 1, seen from straight above.

namespace glovebox {
namespace {

constexpr double degreesInFrame = 15;

void drawPips(QPainter &painter, int face) {
    constexpr double apart = 0.5;
    constexpr double radius = 0.175;
    const auto pair = [&](double x, double y) {
        painter.drawEllipse(QPointF(x, y), radius, radius);
        painter.drawEllipse(QPointF(-x, -y), radius, radius);
    };
    if (face % 2 == 1)
        painter.drawEllipse(QPointF(), radius, radius);
    if (face >= 2)
        pair(apart, apart);
    if (face >= 4)
        pair(apart, -apart);
    if (face == 6)
        pair(apart, 0);
}

struct Side {
    int face;
    QVector3D normal;
    QVector3D across;

    /// Maps the side's own plane, `depth` out from the centre, to the picture.
    QTransform plane(float depth) const {
        const QVector3D down = QVector3D::crossProduct(normal, across);
        return {across.x(), across.y(), down.x(), down.y(), normal.x() * depth, normal.y() * depth};
    }
};

/// The sides that face the viewer, with `top` the one that does so at rest. Opposite faces add up to 7.
QList<Side> visibleSides(int top, const QQuaternion &turn) {
    const int pair = std::min(top, 7 - top);
    const std::array<Side, 3> halves{{{top, {0, 0, 1}, {1, 0, 0}},
                                      {pair % 3 + 1, {1, 0, 0}, {0, 1, 0}},
                                      {(pair + 1) % 3 + 1, {0, 1, 0}, {0, 0, 1}}}};
    QList<Side> sides;
    for (const Side &half : halves) {
        const QVector3D normal = turn.rotatedVector(half.normal);
        const bool front = normal.z() >= 0;
        sides.append({front ? half.face : 7 - half.face, front ? normal : -normal, turn.rotatedVector(half.across)});
    }
    return sides;
}

void drawTumblingCube(QPainter &painter, const DieLook &look, int face, int frame) {
    // Each face comes down round its own axis, so a handful doesn't turn in step.
    const auto lean = static_cast<float>(face);
    const QVector3D axis(0.9F * std::cos(lean * 2.1F), -1, 0.55F * std::sin(lean * 1.7F));
    const QList<Side> sides =
        visibleSides(face, QQuaternion::fromAxisAndAngle(axis, static_cast<float>(frame * degreesInFrame)));

    // A smaller cube drawn with a round pen is the outline of a cube with rounded edges.
    constexpr float core = 0.7F;
    const QColor edge = look.body.darker(135);
    painter.setPen(QPen(edge, 2 * (1 - core), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(edge);
    for (const Side &side : sides)
        painter.drawPolygon(side.plane(core).map(QPolygonF(QRectF(-core, -core, 2 * core, 2 * core))));

    painter.setPen(Qt::NoPen);
    const QTransform picture = painter.transform();
    const QVector3D light = QVector3D(-0.3F, -0.45F, 1).normalized();
    for (const Side &side : sides) {
        if (side.normal.z() < 0.08F)
            continue;
        painter.setTransform(side.plane(0.93F) * picture);
        painter.setBrush(
            look.body.darker(qRound(165 - 74 * std::max(0.0F, QVector3D::dotProduct(side.normal, light)))));
        painter.drawRoundedRect(QRectF(-0.87, -0.87, 1.74, 1.74), 0.4, 0.4);
        painter.setBrush(look.pips);
        drawPips(painter, side.face);
    }
}

/// Other dice are a faceted solid that spins, with a numeral.
void drawNumbered(QPainter &painter, const DieLook &look, int face, int frame) {
    static const QHash<int, int> cornersBySides{{4, 3}, {8, 6}, {20, 6}};
    const int corners = cornersBySides.value(look.sides, 5);
    painter.rotate(frame * degreesInFrame);
    const auto corner = [corners](int index, double radius) {
        const double angle = 2 * std::numbers::pi * index / corners;
        return QPointF(radius * std::sin(angle), -radius * std::cos(angle));
    };
    QPolygonF top;
    for (int index = 0; index < corners; ++index) {
        painter.setBrush(look.body.darker(112 + 12 * (index % 3)));
        painter.drawPolygon(QPolygonF({QPointF(), corner(index, 1.12), corner(index + 1, 1.12)}));
        top.append(corner(index, 0.9));
    }
    painter.setBrush(look.body);
    painter.drawPolygon(top);
    if (face == 0)
        return;
    constexpr int typeSize = 100;
    QFont font = QGuiApplication::font();
    font.setPixelSize(face > 99 ? 68 : 92);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(look.pips);
    painter.scale(1.0 / typeSize, 1.0 / typeSize);
    const int passing = (face - 1 + (frame + 3) / 4 * 7) % look.sides + 1;
    painter.drawText(QRect(-typeSize, -typeSize, 2 * typeSize, 2 * typeSize), Qt::AlignCenter,
                     QString::number(passing));
}

QImage draw(const DieLook &look, int face, int frame) {
    const int edge = look.pixels + 2 * qRound(look.pixels * (pictureScale - 1) / 2);
    QImage image(edge, edge, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(edge / 2.0, edge / 2.0);
    const double half = look.pixels / 2.0 * (1 - 0.03 * std::min(frame, 4));
    painter.scale(half, half);
    painter.setPen(Qt::NoPen);
    if (look.sides != 6) {
        drawNumbered(painter, look, face, frame);
    } else if (frame > 0) {
        drawTumblingCube(painter, look, face, frame);
    } else {
        painter.setBrush(look.body);
        painter.drawRoundedRect(QRectF(-1, -1, 2, 2), 0.38, 0.38);
        painter.setBrush(look.pips);
        drawPips(painter, face);
    }
    return image;
}

} // namespace

QImage diePicture(const DieLook &look, int face, int frame) {
    using Key = std::pair<quint64, quint64>;
    constexpr qsizetype cacheBytes = qsizetype{24} << 20U;
    static QCache<Key, QImage> cache(cacheBytes);
    // Each window may paint on a thread of its own.
    static QMutex mutex;
    const QMutexLocker lock(&mutex);

    quint64 shape = 0;
    for (const int part : {look.sides, look.pixels, face, frame})
        shape = shape << 16U | static_cast<quint16>(part);
    const Key key{quint64{look.body.rgba()} << 32U | look.pips.rgba(), shape};
    if (const QImage *known = cache.object(key))
        return *known;
    QImage image = draw(look, face, frame);
    cache.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace glovebox
