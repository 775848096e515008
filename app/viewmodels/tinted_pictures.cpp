#include "app/viewmodels/tinted_pictures.h"

#include "app/export/story_markup.h"

namespace glovebox {

QImage TintedPictures::requestImage(const QString &id, QSize *size, const QSize &requestedSize) {
    QImage image = tintedPicture(id.section('/', 0, 0), QColor('#' + id.section('/', 1)), requestedSize);
    *size = image.size();
    return image;
}

} // namespace glovebox
