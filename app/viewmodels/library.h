#pragma once

#include <QObject>
#include <QUrl>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace glovebox {

/// The campaigns on this computer, for the start page. What makes a file gives its path, or nothing if refused.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QVariantList games READ gameList CONSTANT)
    Q_PROPERTY(QVariantList recent READ recent NOTIFY recentChanged)
    Q_PROPERTY(QUrl folder READ folderUrl CONSTANT)

public:
    using QObject::QObject;

    Q_INVOKABLE QString create(const QString &game, const QString &title, const QStringList &players);
    Q_INVOKABLE QString createSample(const QString &game);
    Q_INVOKABLE QString duplicate(const QString &path);
    Q_INVOKABLE bool rename(const QString &path, const QString &title);
    Q_INVOKABLE bool moveToTrash(const QString &path);
    /// Puts a campaign at the top of the recent ones.
    Q_INVOKABLE void remember(const QString &path);
    Q_INVOKABLE static QString localPath(const QUrl &url) { return url.toLocalFile(); }

    static QVariantList gameList();
    static QVariantList recent();
    static QUrl folderUrl();

signals:
    void recentChanged();
    void refused(const QString &reason);

private:
    bool attempt(const std::function<void()> &work);
    QString make(const QString &title, const std::function<void(const QString &path)> &write);
};

} // namespace glovebox
