#pragma once

#include <QQuickItem>

namespace glovebox {

/// Has a screen reader speak without moving the focus. Qt has an event for that only from 6.8.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// Reports the item as newly shown, which makes a screen reader say its name if its role is Notification.
    Q_INVOKABLE static void announce(QQuickItem *notification);
};

} // namespace glovebox
