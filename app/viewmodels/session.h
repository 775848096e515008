#pragma once

#include "app/campaign/lifeline.h"
#include "app/campaign/story.h"
#include "app/viewmodels/backup_timer.h"
#include "app/viewmodels/drafts.h"

#include <QJSValue>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace glovebox {

/// The open campaign as the window sees it. While dice are in the air it keeps showing the position before them.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY openChanged)
    Q_PROPERTY(QString path READ path NOTIFY pathChanged)
    /// Why the campaign can't be saved where it is, or nothing.
    Q_PROPERTY(QString trouble READ trouble NOTIFY troubleChanged)
    Q_PROPERTY(QJSValue table READ tableView NOTIFY changed)
    Q_PROPERTY(QJSValue view READ gameView NOTIFY changed)
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY changed)
    Q_PROPERTY(QString undoName MEMBER m_undoName NOTIFY changed)
    Q_PROPERTY(QString redoName MEMBER m_redoName NOTIFY changed)
    Q_PROPERTY(bool rolling READ isRolling NOTIFY rollingChanged)
    Q_PROPERTY(int throwDuration MEMBER m_throwDuration NOTIFY throwDurationChanged)

public:
    explicit Session(QObject *parent = nullptr);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    /// Says why not through `unusable` or `refused`. A campaign that was open stays open if this one can't be.
    Q_INVOKABLE bool open(const QString &path);
    /// A campaign whose file has been lost, or has failed to take what was typed, is first put among the backups.
    Q_INVOKABLE void close();
    /// Goes on in a new file that holds all that was confirmed or typed, even if the old one can't be read.
    Q_INVOKABLE bool saveElsewhere(const QString &path);

    /// Says why not through `refused`.
    Q_INVOKABLE bool play(const QJsonObject &action);
    /// `{reason, canOverrule, rolls, odds}`, with an empty reason if the action is legal. Changes nothing.
    Q_INVOKABLE QJsonObject check(const QJsonObject &action) const;
    Q_INVOKABLE QJsonValue ask(const QString &question, const QJsonObject &fields) const;
    /// No idea comes twice in an evening until its list runs out.
    Q_INVOKABLE QString idea(const QString &topic, int character);
    /// The `newsView` of the last few actions.
    Q_INVOKABLE QJsonObject lastThrow();
    /// Ends the throw now.
    Q_INVOKABLE void land();
    /// Makes the views again, for a change of language.
    Q_INVOKABLE void retell();

    Q_INVOKABLE QString draft(const QString &key) const;
    Q_INVOKABLE void setDraft(const QString &key, const QString &text);

    QJSValue tableView() const { return m_tableView; }
    QJSValue gameView() const { return m_gameView; }
    bool isOpen() const { return m_campaign != nullptr; }
    QString trouble() const { return m_damage.isEmpty() ? m_failure : m_damage; }
    const BackupTimer &backups() const { return m_backups; }
    bool isRolling() const { return m_landing.isActive(); }
    QString path() const { return isOpen() ? m_campaign->path() : QString(); }
    /// Only while a campaign is open.
    const Position &shown() const { return *m_shown; }
    Story story() const { return {file(), shown()}; }
    const CampaignFile &file() const { return m_campaign->file(); }

    /// Runs work that may be refused, such as a read from a failing disk, and reports the refusal.
    bool attempt(const std::function<void()> &work);

signals:
    void openChanged();
    void pathChanged();
    void troubleChanged();
    /// A file can't be opened, and a backup might stand in for it.
    void unusable(const QString &path, const QString &reason);
    void changed();
    void rollingChanged();
    void throwDurationChanged();
    /// Lets a screen lay out places for dice that it couldn't foresee.
    void aboutToThrow(const QJsonArray &rolls);
    void thrown(const QString &tag, const QList<int> &faces, const QList<int> &kept);
    /// What just happened, in words, once it shows.
    void told(const QString &text, const QString &action);
    /// A note has been written or edited.
    void noted(int note);
    /// `overruled` is the action with the limit overruled, or empty if it can't be.
    void refused(const QString &reason, const QJsonObject &overruled);

private:
    void adopt(std::unique_ptr<Campaign> campaign);
    /// Gives what the table should be told about it, if anything.
    QString release();
    void saveDrafts();
    void setTrouble(QString &kind, const QString &reason);
    void show();

    BackupTimer m_backups;
    std::unique_ptr<Campaign> m_campaign;
    std::unique_ptr<Lifeline> m_lifeline;
    QString m_failure; ///< Lasts until a save succeeds.
    QString m_damage;
    std::unique_ptr<Drafts> m_drafts;
    std::unique_ptr<Position> m_shown;
    std::optional<Entry> m_untold;
    QJSValue m_tableView;
    QJSValue m_gameView;
    int m_revision = 0;
    QString m_undoName;
    QString m_redoName;
    QTimer m_landing;
    int m_throwDuration = 0;
};

} // namespace glovebox
