#include "app/viewmodels/tinted_pictures.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace glovebox {

QImage TintedPictures::requestImage(const QString &id, QSize *size, const QSize &requestedSize) {
    QFile file(":/pictures/" + id.section('/', 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer svg(file.readAll().replace("currentColor", QColor('#' + id.section('/', 1)).name().toLatin1()));
    *size = requestedSize.isEmpty() ? svg.defaultSize() : requestedSize;
    QImage image(*size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

} // namespace glovebox
