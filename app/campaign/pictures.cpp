#include "app/campaign/pictures.h"

#include "core/refusal.h"
#include "core/size_limits.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

#include <mutex>

namespace glovebox {
namespace {

constexpr QSize largestStored(1600, 1600);

QByteArray bytesFrom(const QByteArray &source) {
    const QString tooLarge = Text::tr("A picture's file holds at most %1 MB.").arg(limits::pictureBytes >> 20);
    if (source.startsWith("data:")) {
        require(source.size() / 4 * 3 <= limits::pictureBytes, tooLarge);
        return QByteArray::fromBase64(source.mid(source.indexOf(',') + 1));
    }
    QFile file(QString::fromUtf8(source));
    require(QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly),
            Text::tr("The picture “%1” can't be opened.").arg(file.fileName().left(300)));
    require(file.size() <= limits::pictureBytes, tooLarge);
    return file.readAll();
}

/// `within` is the same both ways, or the picture is already upright.
QImage decode(QByteArray bytes, QSize within) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // SVG is left out because it can draw in other files.
    require(QByteArrayList{"jpeg", "png", "gif", "bmp", "webp"}.contains(reader.format()),
            Text::tr("That is not a JPEG, PNG, WebP, GIF or BMP picture."));
    const QSize size = reader.size();
    require(qint64{size.width()} * size.height() <= limits::picturePixels,
            Text::tr("The picture is %1 by %2 pixels, and %3 million pixels is the most.")
                .arg(size.width())
                .arg(size.height())
                .arg(limits::picturePixels / 1'000'000));
    // Only JPEG and some PNGs shrink as they are read. Qt's own limit would refuse the rest at a quarter of ours.
    static std::once_flag limited;
    std::call_once(limited, QImageReader::setAllocationLimit, static_cast<int>(4 * limits::picturePixels >> 20) + 1);
    reader.setAutoTransform(true);
    if (size.width() > within.width() || size.height() > within.height())
        reader.setScaledSize(size.scaled(within, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    require(!image.isNull(), Text::tr("The picture can't be read: %1.").arg(reader.errorString()));
    return image;
}

} // namespace

QByteArray encodePicture(const QImage &image) {
    constexpr int jpegQuality = 86;
    const bool transparent = image.hasAlphaChannel();
    QBuffer buffer;
    image.save(&buffer, transparent ? "png" : "jpg", transparent ? -1 : jpegQuality);
    return buffer.data();
}

QByteArray preparePicture(const QByteArray &source) {
    QImage image = decode(bytesFrom(source), largestStored);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    // Drawing it afresh leaves the file's text and camera data behind.
    QImage pixels(image.size(), image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    pixels.fill(Qt::transparent);
    QPainter(&pixels).drawImage(pixels.rect(), image);
    return encodePicture(pixels);
}

QImage decodePicture(const QByteArray &stored, QSize within) {
    try {
        return decode(stored, within.isEmpty() ? largestStored : within);
    } catch (const Refusal &) {
        return {};
    }
}

QString pictureSuffix(const QByteArray &stored) {
    if (stored.startsWith("\xFF\xD8\xFF"))
        return "jpg";
    return stored.startsWith("\x89PNG") ? "png" : "";
}

QByteArray dataAddress(const QByteArray &stored) {
    return (pictureSuffix(stored) == "png" ? "data:image/png;base64," : "data:image/jpeg;base64,") + stored.toBase64();
}

} // namespace glovebox
