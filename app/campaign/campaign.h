#pragma once

#include "app/campaign/writer_lock.h"
#include "core/model/position.h"
#include "core/storage/campaign_file.h"

#include <expected>

namespace glovebox {

using Result = std::expected<Entry, Refusal>;

/// The one writer of a campaign: it runs the rules, commits, and only then moves on.
class Campaign {
public:
    /// Makes the file with its first players already seated, or refuses.
    static void create(const QString &path, const Game &game, const QString &title = {},
                       const QStringList &players = {}, const QString &gm = {});

    /// The present state of a file, without taking the writer's place.
    static Position read(const CampaignFile &file);

    /// Refuses a bad file, and one that another writer has open.
    explicit Campaign(const QString &path);

    /// Carries out an action in its JSON form, undo and redo included.
    Result play(const QJsonObject &action);
    /// The same, for callers that handle refusals further up.
    Entry playOrThrow(const QJsonObject &action);

    /// Does again, without the rules, what another copy of this campaign did at the same point.
    void repeat(Entry entry, const QJsonObject &action);

    /// The rolls that an action would make, or why it would be refused. Changes nothing.
    std::expected<QList<Roll>, Refusal> rehearse(const QJsonObject &action) const;

    /// Makes all of `work` one commit. If it throws, the campaign is as it was.
    void together(const std::function<void()> &work);

    /// Whether the file is still where it was opened, and holds what was last saved here.
    bool isInPlace();

    /// Replaces real chance and time, for tests and benchmarks.
    void seedDice(quint32 seed) { m_random.seed(seed); }
    void setClock(std::function<QDateTime()> clock) { m_clock = std::move(clock); }

    const QString &path() const { return m_path; }
    const History::Mark &latest() const { return m_latest; }
    const QDateTime &began() const { return m_began; }
    const Position &position() const { return m_position; }
    const CampaignFile &file() const { return m_file; }
    void setDraft(const QString &key, const QString &text) { m_file.setDraft(key, text); }

private:
    void requireOwnContent();
    Entry act(Action action);
    void advance(Entry &entry, Position next);
    Entry reverse(const Action &action);
    Entry erase(const Action &action);
    Entry toReverse(const Action &action) const;
    Entry appendFinal(const Action &action, Line line);
    /// Moves on to a position, with the changes to records that go with it, and keeps the index in step.
    void store(Position next, const QList<Change> &changes);

    QString m_path;
    WriterLock m_lock; ///< Taken before the file is read or migrated.
    CampaignFile m_file;
    qint64 m_outsideWrites;
    History::Mark m_latest;
    QDateTime m_began;
    Position m_position;
    QRandomGenerator m_random = QRandomGenerator::securelySeeded();
    std::function<QDateTime()> m_clock = QDateTime::currentDateTimeUtc;
};

} // namespace glovebox
