#pragma once

#include <QByteArray>
#include <QImage>

namespace glovebox {

/// Reads a path or a `data:` address, and gives the picture as a campaign stores it: upright, at most 1,600 pixels
/// a side, as JPEG or PNG, and without the camera's notes on where it was taken. Refuses anything else.
QByteArray preparePicture(const QByteArray &source);

/// Decodes a stored picture to fit within a size. Null if it isn't one.
QImage decodePicture(const QByteArray &stored, QSize within = {});

/// `jpg` or `png`; empty for what a campaign would not have stored.
QString pictureSuffix(const QByteArray &stored);
QByteArray dataAddress(const QByteArray &stored);
QByteArray encodePicture(const QImage &image);

} // namespace glovebox
