#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace glovebox {

/// Asks the desktop, through the freedesktop.org screen saver service, to leave the screen on.
class KeepAwake : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY wantedChanged)

public:
    explicit KeepAwake(QObject *parent = nullptr);

signals:
    void wantedChanged();
    /// The desktop offers no way to do it.
    void unavailable();

private:
    void apply();

    bool m_wanted = false;
    bool m_asking = false;
    std::optional<uint> m_cookie;
};

} // namespace glovebox
