#pragma once

#include "core/model/archive.h"
#include "core/storage/history.h"
#include "core/storage/story_index.h"

#include <functional>
#include <memory>

namespace glovebox {

/// One `.glovebox` file: the present state, the story and the history. It knows no game. Failures are refusals.
class CampaignFile : public Archive {
public:
    static constexpr const char *suffix = "glovebox";

    using Filler = std::function<void(CampaignFile &)>;

    /// Has `write` make a new campaign in one transaction. The file appears whole or not at all.
    static void create(const QString &path, const Filler &write);
    /// The same, in an empty file that is already there.
    static void fill(const QString &path, const Filler &write);
    /// Judged by its first bytes alone.
    static bool isCampaign(const QString &path);
    /// A private copy for a long read, which would otherwise keep the campaign's writer waiting. `between` runs after
    /// each small step of the copying, and may throw to give up.
    static std::unique_ptr<CampaignFile> snapshot(const QString &path, const std::function<void()> &between = [] {});

    /// Only a writer brings an older file up to date.
    enum class Role { Reader, Writer };
    explicit CampaignFile(const QString &path, Role role = Role::Reader);
    explicit CampaignFile(std::unique_ptr<Database> database);
    ~CampaignFile() override;
    Q_DISABLE_COPY_MOVE(CampaignFile)

    void transaction(const std::function<void()> &work);
    /// `finish` is given the copy before it takes its name, and may throw to give up, as may `between`.
    void copyTo(
        const QString &path, const std::function<void()> &between = [] {},
        const std::function<void(const QString &scratch)> &finish = [](const QString &) {}) const;

    /// Whether the file is no longer at the path by which it was opened.
    bool hasMoved() const;
    /// Changes when anything but this object writes to the file.
    qint64 outsideWrites() const;
    /// Throws DamagedFile if a page, an index or the search index is wrong.
    void checkPages();

    struct State {
        QJsonObject whole; ///< As it was a few actions ago.
        QList<Change> since;

        QString game() const { return whole["table"]["game"].toString(); }
    };
    State state() const;
    void setState(const QJsonObject &state);
    /// Keeps only the changes, but asks for the whole state now and then, so that opening has few to apply.
    void changeState(const QList<Change> &changes, const std::function<QJsonObject()> &whole);

    QJsonValue record(const RecordKey &key) const override;
    QList<Record> records(const QString &shelf, Page page) const override;
    QList<Record> storyBetween(qint64 from, qint64 to, int count) const override;
    qint64 lastEntryId() const override { return m_history.lastId(); }
    void forEachRecord(const std::function<void(const Record &)> &visit) const;
    /// Undefined removes the record.
    void setRecord(const RecordKey &key, const QJsonValue &value);

    History &history() { return m_history; }
    const History &history() const { return m_history; }
    Keepsakes &keepsakes() { return m_keepsakes; }
    const Keepsakes &keepsakes() const { return m_keepsakes; }
    StoryIndex &index() { return m_index; }
    const StoryIndex &index() const { return m_index; }

    QString draft(const QString &key) const;
    QMap<QString, QString> drafts() const;
    /// An empty text removes the draft.
    void setDraft(const QString &key, const QString &text);

private:
    std::unique_ptr<Database> m_database;
    Keepsakes m_keepsakes;
    History m_history;
    StoryIndex m_index;
};

} // namespace glovebox
