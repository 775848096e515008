#pragma once

#include <QJsonArray>
#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace glovebox {

/// The backups on this computer, as a dialog lists them.
class BackupList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// `{id, name}` for each path that has backups, the latest backed up first.
    Q_INVOKABLE static QJsonArray campaigns();
    /// `{id, campaign, when, scenes, latest, beforeUpdate}` for each that opens, newest first.
    Q_INVOKABLE static QJsonArray of(const QString &campaign);
    Q_INVOKABLE static QUrl folder();
};

} // namespace glovebox
