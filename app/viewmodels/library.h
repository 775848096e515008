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

public:
    using QObject::QObject;

    Q_INVOKABLE QString create(const QString &game, const QString &title, const QStringList &players,
                               const QString &gm);
    Q_INVOKABLE QString createSample(const QString &game);
    Q_INVOKABLE QString duplicate(const QString &path);
    Q_INVOKABLE bool rename(const QString &path, const QString &title);
    Q_INVOKABLE bool moveToTrash(const QString &path);
    /// A small private campaign in which one player makes a character to take elsewhere.
    Q_INVOKABLE QString workshop(const QString &game, bool afresh);
    Q_INVOKABLE static bool isWorkshop(const QString &path);
    /// Puts a campaign at the top of the recent ones.
    Q_INVOKABLE void remember(const QString &path);
    Q_INVOKABLE static QString localPath(const QUrl &url) { return url.toLocalFile(); }

    static QVariantList gameList();
    static QVariantList recent();
    static QString folder();
    /// A name that is legal on any system that the file may be copied to.
    static QString fileStem(const QString &title);
    /// A place for a new campaign in the user's folder of them.
    static QString freePath(const QString &title);

signals:
    void recentChanged();
    void refused(const QString &reason);

private:
    bool attempt(const std::function<void()> &work);
    QString make(const QString &title, const std::function<void(const QString &path)> &write);
};

} // namespace glovebox
