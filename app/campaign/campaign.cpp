#include "app/campaign/campaign.h"

#include "app/campaign/checking.h"
#include "app/campaign/indexing.h"
#include "app/campaign/pictures.h"
#include "core/games/registry.h"
#include "core/model/action_table.h"
#include "core/storage/file_failure.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace glovebox {
namespace {

bool isReversal(const Action &action) {
    return action.name == "undo" || action.name == "redo";
}

/// The members of the game's cast whose names differ between two positions.
QList<int> renamed(const Position &before, const Position &after) {
    QMap<int, std::pair<QString, QString>> names;
    for (const CastMember &member : before.state().cast())
        names[member.id].first = member.name;
    for (const CastMember &member : after.state().cast())
        names[member.id].second = member.name;
    names.removeIf([](const auto &each) { return each.value().first == each.value().second; });
    return names.keys();
}

struct Erase {
    std::optional<int> note;
    std::optional<int> pictureId;
    GLOVEBOX_FIELDS(note, pictureId)
};

} // namespace

void Campaign::create(const QString &path, const Game &game, const QString &title, const QStringList &players,
                      const QString &gm) {
    Position position(game);
    const auto begin = [&](const Action &action) {
        position = position.after(action, *QRandomGenerator::global(), {}).next;
    };
    if (!title.trimmed().isEmpty())
        begin({"rename-campaign", {{"title", title}}});
    if (!gm.trimmed().isEmpty())
        begin({"join", {{"name", gm}, {"gm", true}}});
    for (const QString &name : players)
        begin({"join", {{"name", name}}});
    CampaignFile::create(path, [&](CampaignFile &file) { file.setState(position.save()); });
}

Position Campaign::read(const CampaignFile &file) {
    const CampaignFile::State state = file.state();
    try {
        return Position(gameCalled(state.game()), state.whole).with(state.since);
    } catch (const Refusal &refusal) {
        throw DamagedFile(refusal.reason);
    }
}

Campaign::Campaign(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath()), m_lock(path), m_file(path, CampaignFile::Role::Writer),
      m_outsideWrites(m_file.outsideWrites()), m_latest(m_file.history().latest()), m_began(m_file.history().began()),
      m_position(read(m_file)) {}

void Campaign::requireOwnContent() {
    // A sync folder may write another version over the file, and ours must not be mixed into that.
    const qint64 outsideWrites = m_file.outsideWrites();
    if (outsideWrites != m_outsideWrites &&
        (m_file.history().latest() != m_latest || read(m_file).save() != m_position.save()))
        throw FileFailure(Text::tr("Another program has changed the campaign's file, so nothing was saved."));
    m_outsideWrites = outsideWrites;
}

bool Campaign::isInPlace() {
    try {
        requireOwnContent();
        return !m_file.hasMoved();
    } catch (const Refusal &) {
        return false;
    }
}

Entry Campaign::playOrThrow(const QJsonObject &action) {
    const Action parsed = Action::fromJson(action);
    Entry entry;
    together([&] {
        if (parsed.name == "erase")
            entry = erase(parsed);
        else
            entry = isReversal(parsed) ? reverse(parsed) : act(parsed);
    });
    if (!m_began.isValid())
        m_began = entry.at;
    return entry;
}

Result Campaign::play(const QJsonObject &action) {
    try {
        return playOrThrow(action);
    } catch (const Refusal &refusal) {
        return std::unexpected(refusal);
    }
}

std::expected<QList<Roll>, Refusal> Campaign::rehearse(const QJsonObject &action) const {
    try {
        const Action parsed = Action::fromJson(action);
        if (isReversal(parsed))
            return toReverse(parsed).rolls;
        // These dice are not the campaign's, so a rehearsal gives no real roll away.
        return m_position.after(parsed, *QRandomGenerator::global(), m_clock(), m_file).entry.rolls;
    } catch (const Refusal &refusal) {
        return std::unexpected(refusal);
    }
}

void Campaign::together(const std::function<void()> &work) {
    auto restore = qScopeGuard([this, position = m_position, latest = m_latest] {
        m_position = position;
        m_latest = latest;
    });
    m_file.transaction([&] {
        requireOwnContent();
        work();
    });
    restore.dismiss();
}

void Campaign::store(Position next, const QList<Change> &changes) {
    m_file.changeState(next.changesSince(m_position), [&] { return next.save(); });
    QList<int> renamedMembers = renamed(m_position, next);
    m_position = std::move(next);

    QList<RecordKey> touched;
    for (const Change &change : changes) {
        if (change.record.shelf == shelves::state)
            continue;
        const QJsonValue before = m_file.record(change.record);
        const QJsonValue after = applied(before, change);
        if (!touched.contains(change.record)) {
            touched.append(change.record);
            if (before.isObject())
                m_file.index().remove(indexPlace({change.record, before.toObject()}));
        }
        if (change.record.shelf == shelves::cast && before["name"] != after["name"])
            renamedMembers.append(static_cast<int>(change.record.id));
        m_file.setRecord(change.record, after);
    }
    // Only now is every place final, since two lines may have changed places.
    const Story story(m_file, m_position);
    for (const RecordKey &key : std::as_const(touched))
        if (const QJsonValue value = m_file.record(key); value.isObject())
            addToIndex({key, value.toObject()}, story, m_file.index());
    for (const int member : std::as_const(renamedMembers))
        reindexMentions(member, story, m_file.index());
}

Entry Campaign::act(Action action) {
    for (QByteArray &picture : action.pictures)
        picture = preparePicture(picture);
    auto [next, entry] = m_position.after(action, m_random, m_clock(), m_file);
    entry.changes += next.changesSince(m_position);
    advance(entry, std::move(next));
    return entry;
}

void Campaign::advance(Entry &entry, Position next) {
    m_file.history().dropUndone();
    m_file.history().append(entry);
    m_latest = History::markOf(entry);
    store(std::move(next), entry.changes);
}

void Campaign::repeat(Entry entry, const QJsonObject &action) {
    if (entry.standing == Standing::Final) {
        const QScopedValueRollback<decltype(m_clock)> then(m_clock, [&] { return entry.at; });
        playOrThrow(action);
        return;
    }
    together([&] { advance(entry, m_position.with(entry.changes)); });
}

Entry Campaign::toReverse(const Action &action) const {
    json::as<NoFields>(action.fields, action.name);
    const bool undoing = action.name == "undo";
    const std::optional<Entry> target = undoing ? m_file.history().nextToUndo() : m_file.history().nextToRedo();
    if (!target)
        throw Refusal(undoing ? Text::tr("There is nothing to undo.") : Text::tr("There is nothing to redo."));
    return *target;
}

Entry Campaign::reverse(const Action &action) {
    const bool undoing = action.name == "undo";
    Entry target = toReverse(action);
    if (undoing)
        for (Change &change : target.changes)
            change = change.reversed();
    store(m_position.with(target.changes), target.changes);
    // An imported history can hold any change at all, and only now is it plain what one leaves.
    for (const Change &change : std::as_const(target.changes))
        if (change.record.shelf != shelves::state)
            if (const QJsonValue value = m_file.record(change.record); value.isObject())
                checkRecord({change.record, value.toObject()}, m_position.table(), m_latest.id);
    m_file.history().setStanding(target.id, undoing ? Standing::Undone : Standing::Done);

    Line line = target.lines.value(0);
    line.args = {{"what", said::phrase(line.kind, line.args)}, {"note", line.note()}};
    line.kind = action.name;
    line.rolls.clear();
    return appendFinal(action, line);
}

Entry Campaign::erase(const Action &action) {
    const auto [note, picture] = json::as<Erase>(action.fields, action.name);
    require(note.has_value() != picture.has_value(), Text::tr("Give one of “note” and “pictureId”."));
    require(note ? m_file.keepsakes().eraseNote(*note) : m_file.keepsakes().erasePicture(picture.value_or(0)),
            Text::tr("There is nothing of that id to erase."));
    if (note) {
        if (const QJsonValue line = m_file.record({shelves::line, *note}); line.isObject()) {
            m_file.index().remove(story::placeOf(line));
            addToIndex({{shelves::line, *note}, line.toObject()}, Story(m_file, m_position), m_file.index());
        }
        m_file.index().purge();
        m_file.setDraft(QString("note/%1").arg(*note), {});
    }
    return appendFinal(action, {.kind = note ? "erased.note" : "erased.picture"});
}

Entry Campaign::appendFinal(const Action &action, Line line) {
    line.weight = Weight::Bookkeeping;
    Entry entry{0, m_clock(), action.name, 0, Standing::Final, {line}};
    m_file.history().append(entry);
    m_latest = History::markOf(entry);
    return entry;
}

} // namespace glovebox
