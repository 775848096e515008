#include "app/viewmodels/stored_picture.h"

#include "app/campaign/pictures.h"

#include <QGuiApplication>
#include <QPainter>

namespace glovebox {

StoredPicture::StoredPicture(QQuickItem *parent) : QQuickPaintedItem(parent) {
    connect(this, &StoredPicture::changed, this, &StoredPicture::load);
}

void StoredPicture::componentComplete() {
    QQuickPaintedItem::componentComplete();
    load();
}

void StoredPicture::load() {
    if (!isComponentComplete())
        return;
    m_image = {};
    const double ratio = qGuiApp->devicePixelRatio();
    if (m_picture != 0 && m_session != nullptr && m_session->isOpen())
        m_session->attempt([&] {
            m_image =
                decodePicture(m_session->file().keepsakes().picture(m_picture), QSize(m_detail, m_detail) * ratio);
        });
    setImplicitSize(m_image.width() / ratio, m_image.height() / ratio);
    update();
}

void StoredPicture::paint(QPainter *painter) {
    constexpr double radius = 8;
    if (m_image.isNull())
        return;
    const double ratio = painter->deviceTransform().m11();
    const QImage scaled =
        m_image.scaled((size() * ratio).toSize(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QBrush brush(scaled);
    brush.setTransform(
        QTransform::fromScale(1 / ratio, 1 / ratio)
            .translate((width() * ratio - scaled.width()) / 2, (height() * ratio - scaled.height()) / 2));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(brush);
    painter->drawRoundedRect(boundingRect(), radius, radius);
}

} // namespace glovebox
