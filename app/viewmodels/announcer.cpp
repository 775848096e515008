#include "app/viewmodels/announcer.h"

#include <QAccessible>

namespace glovebox {

void Announcer::announce(QQuickItem *notification) {
    QAccessibleEvent shown(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

} // namespace glovebox
