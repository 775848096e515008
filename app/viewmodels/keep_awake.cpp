#include "app/viewmodels/keep_awake.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace glovebox {

KeepAwake::KeepAwake(QObject *parent) : QObject(parent) {
    connect(this, &KeepAwake::wantedChanged, this, &KeepAwake::apply);
}

void KeepAwake::apply() {
    if (m_asking || m_wanted == m_cookie.has_value())
        return;
#ifdef QT_DBUS_LIB
    const auto call = [](const QString &method, const QVariantList &arguments) {
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusMessage message = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    };
    if (m_cookie) {
        call("UnInhibit", {*m_cookie});
        m_cookie.reset();
        return;
    }
    if (!QDBusConnection::sessionBus().isConnected()) {
        emit unavailable();
        return;
    }
    m_asking = true;
    auto *watcher = new QDBusPendingCallWatcher(call("Inhibit", {"Glovebox", tr("A game is in play")}), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        const QDBusPendingReply<uint> reply = *watcher;
        watcher->deleteLater();
        m_asking = false;
        if (reply.isError()) {
            emit unavailable();
            return;
        }
        m_cookie = reply.value();
        // The wish may have changed while the desktop was answering.
        apply();
    });
#else
    emit unavailable();
#endif
}

} // namespace glovebox
