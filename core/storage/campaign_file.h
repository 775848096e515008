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
    static RecordKey stateKey() { return {shelves::state, 1}; }

    /// Has `fill` write a new campaign in one transaction. The file appears whole or not at all.
    static void create(const QString &path, const std::function<void(CampaignFile &)> &fill);
    /// Judged by its first bytes alone.
    static bool isCampaign(const QString &path);

    explicit CampaignFile(const QString &path);
    ~CampaignFile() override;
    Q_DISABLE_COPY_MOVE(CampaignFile)

    void transaction(const std::function<void()> &work);
    /// `between` runs after each small step, and may throw to give up.
    void copyTo(
        const QString &path, const std::function<void()> &between = [] {}) const;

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
