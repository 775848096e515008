#pragma once

#include "app/viewmodels/session.h"

#include <QPointF>
#include <QQuickWindow>

namespace glovebox {

/// Sees a window's input before its controls do. A key or click during a throw only lands the dice, and the second
/// half of a double click is marked, so that it doesn't press whatever the first half put under the pointer.
class InputGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool echo MEMBER m_echo NOTIFY echoChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE void watch(QObject *window, glovebox::Session *session);
    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void echoChanged();

private:
    bool swallowsPress(const QMouseEvent &press);
    bool swallowsKey(const QKeyEvent &key, const QQuickWindow &window);

    Session *m_session = nullptr;
    bool m_echo = false;
    quint64 m_lastPressTime = 0;
    QPointF m_lastPressPlace;
};

} // namespace glovebox
