#pragma once

#include <QQuickImageProvider>

namespace glovebox {

/// Serves `image://tinted/NAME/RRGGBB`: one of our SVG pictures with `currentColor` set.
class TintedPictures : public QQuickImageProvider {
public:
    TintedPictures() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

} // namespace glovebox
