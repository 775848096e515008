#pragma once

#include <QQuickItem>

namespace glovebox {

/// Works round the faults of Qt 6.4's layouts, for HStack, VStack and GridStack.
class LayoutMender : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// Call it once the layout is complete.
    Q_INVOKABLE static void mend(QQuickItem *layout);
};

} // namespace glovebox
