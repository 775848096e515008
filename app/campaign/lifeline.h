#pragma once

#include "app/campaign/campaign.h"

namespace glovebox {

/// Remembers what has been played since a campaign was opened, so that it can be saved elsewhere even if its file
/// can no longer be read: a backup, and then the rest from memory.
class Lifeline {
public:
    using Drafts = QHash<QString, QString>;

    explicit Lifeline(const Campaign &campaign);

    void remember(const QJsonObject &action, const Entry &entry);

    /// Each makes a checked file that holds all that the campaign has confirmed, and these drafts.
    void saveAs(const QString &path, const Drafts &drafts) const;
    void saveAsBackup(const Drafts &drafts) const;

private:
    struct Played {
        Entry entry;
        QJsonObject action; ///< Only for an undo, redo or erasure, whose entry doesn't hold its changes.
    };

    /// Refuses a file whose history is not a part of ours that reaches the opening.
    void saveFrom(const CampaignFile &source, const QString &path, const Drafts &drafts) const;
    void catchUp(const QString &path, const Drafts &drafts) const;

    const Campaign &m_campaign;
    QJsonObject m_openedState;
    History::Mark m_opened;
    QList<Played> m_played;
};

} // namespace glovebox
