#include "app/viewmodels/input_guard.h"

#include <QGuiApplication>
#include <QQuickItem>
#include <QStyleHints>

namespace glovebox {

void InputGuard::watch(QObject *window, Session *session) {
    m_session = session;
    window->installEventFilter(this);
}

bool InputGuard::swallowsPress(const QMouseEvent &press) {
    constexpr int samePlace = 6;
    const auto interval = static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    m_echo = press.timestamp() - std::exchange(m_lastPressTime, press.timestamp()) < interval;
    m_echo &= (press.position() - std::exchange(m_lastPressPlace, press.position())).manhattanLength() <= samePlace;
    emit echoChanged();
    const bool rolling = m_session->isRolling();
    if (!m_echo)
        m_session->land();
    return rolling;
}

bool InputGuard::swallowsKey(const QKeyEvent &key, const QQuickWindow &window) {
    if (std::exchange(m_echo, false))
        emit echoChanged();
    const QQuickItem *focus = window.activeFocusItem();
    const bool typing = focus != nullptr && focus->flags().testFlag(QQuickItem::ItemAcceptsInputMethod);
    // A held key must not play the game by itself.
    if (!typing && key.isAutoRepeat() && key.key() == Qt::Key_Space)
        return true;
    const bool rolling = m_session->isRolling();
    m_session->land();
    return rolling && !typing;
}

bool InputGuard::eventFilter(QObject *watched, QEvent *event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return swallowsPress(*dynamic_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonDblClick:
        return m_session->isRolling();
    case QEvent::ShortcutOverride: {
        // Only the keys that pause the game outrank a throw.
        const int key = dynamic_cast<QKeyEvent *>(event)->key();
        const bool claimed = m_session->isRolling() && key != Qt::Key_X && key != Qt::Key_F8;
        if (claimed)
            event->accept();
        return claimed;
    }
    case QEvent::KeyPress: {
        // Cast only here: other events still arrive while the window is being destroyed.
        const auto *window = qobject_cast<QQuickWindow *>(watched);
        return window != nullptr && swallowsKey(*dynamic_cast<QKeyEvent *>(event), *window);
    }
    default:
        return false;
    }
}

} // namespace glovebox
