#pragma once

#include <QPointer>
#include <QTimer>
#include <QWindow>
#include <QtQml/qqmlregistration.h>

namespace glovebox {

/// Keeps a window's size, and whether it is maximised, from one run to the next. The desktop chooses its place.
class WindowMemory : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    explicit WindowMemory(QObject *parent = nullptr);

    /// Shows the window as it was left, as far as its screen has room, and follows it from then on.
    Q_INVOKABLE void show(QWindow *window);

private:
    void remember() const;

    QPointer<QWindow> m_window;
    QTimer m_settling;
};

} // namespace glovebox
