#pragma once

#include "app/viewmodels/session.h"

#include <QImage>
#include <QQuickPaintedItem>

namespace glovebox {

/// A picture from the campaign file, with round corners, cropped to fill the item. Its implicit size is its own.
class StoredPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(glovebox::Session *session MEMBER m_session NOTIFY changed)
    Q_PROPERTY(int picture MEMBER m_picture NOTIFY changed)
    /// The longest side that is worth decoding.
    Q_PROPERTY(int detail MEMBER m_detail NOTIFY changed)

public:
    explicit StoredPicture(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

signals:
    void changed();

protected:
    void componentComplete() override;

private:
    void load();

    Session *m_session = nullptr;
    int m_picture = 0;
    int m_detail = 800;
    QImage m_image;
};

} // namespace glovebox
