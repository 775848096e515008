#include "app/campaign/campaign.h"

#include "core/games/registry.h"
#include "core/model/action_table.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace glovebox {
namespace {

bool isReversal(const Action &action) {
    return action.name == "undo" || action.name == "redo";
}

} // namespace

void Campaign::create(const QString &path, const Game &game, const QString &title, const QStringList &players) {
    Position position(game);
    const auto begin = [&](const Action &action) {
        position = position.after(action, *QRandomGenerator::global(), {}).next;
    };
    if (!title.trimmed().isEmpty())
        begin({"rename-campaign", {{"title", title}}});
    for (const QString &name : players)
        begin({"join", {{"name", name}}});
    CampaignFile::create(path, position.save());
}

Position Campaign::read(const CampaignFile &file) {
    const QJsonValue saved = file.record(CampaignFile::stateKey());
    try {
        return {gameCalled(saved["table"]["game"].toString()), saved.toObject()};
    } catch (const Refusal &refusal) {
        throw Refusal(Text::tr("The campaign's file is damaged: %1").arg(refusal.reason));
    }
}

Campaign::Campaign(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath()), m_file(path), m_lock(path), m_position(read(m_file)),
      m_saved(m_position.save()) {}

Result Campaign::play(const QJsonObject &action) {
    try {
        const Action parsed = Action::fromJson(action);
        Entry entry;
        together([&] { entry = isReversal(parsed) ? reverse(parsed) : act(parsed); });
        return entry;
    } catch (const Refusal &refusal) {
        return refusal;
    }
}

std::variant<QList<Roll>, Refusal> Campaign::rehearse(const QJsonObject &action) const {
    try {
        const Action parsed = Action::fromJson(action);
        if (isReversal(parsed))
            return toReverse(parsed).rolls;
        // These dice are not the campaign's, so a rehearsal gives no real roll away.
        return m_position.after(parsed, *QRandomGenerator::global(), m_clock()).entry.rolls;
    } catch (const Refusal &refusal) {
        return refusal;
    }
}

void Campaign::together(const std::function<void()> &work) {
    auto restore = qScopeGuard([this, position = m_position, saved = m_saved] {
        m_position = position;
        m_saved = saved;
    });
    m_file.transaction(work);
    restore.dismiss();
}

Entry Campaign::act(const Action &action) {
    auto [next, entry] = m_position.after(action, m_random, m_clock());

    qint64 lineId = m_file.lastRecordId(shelves::line);
    for (Line &line : entry.lines) {
        if (!line.prose.isEmpty())
            line.proseId = m_file.addProse(line.prose);
        if (line.inStory)
            entry.changes.append({.record = {shelves::line, ++lineId}, .path = {}, .after = json::write(line)});
    }
    for (const Change &filed : std::as_const(entry.changes))
        m_file.setRecord(filed.record, filed.after);

    const QJsonObject saved = next.save();
    if (const QList<Change> changes = differences(CampaignFile::stateKey(), m_saved, saved); !changes.isEmpty()) {
        m_file.setRecord(CampaignFile::stateKey(), saved);
        entry.changes += changes;
    }
    m_file.dropUndone();
    m_file.append(entry);
    m_position = std::move(next);
    m_saved = saved;
    return entry;
}

Entry Campaign::toReverse(const Action &action) const {
    json::as<NoFields>(action.fields, action.name);
    const bool undoing = action.name == "undo";
    const std::optional<Entry> target = undoing ? m_file.nextToUndo() : m_file.nextToRedo();
    if (!target || target->lines.isEmpty())
        throw Refusal(undoing ? Text::tr("There is nothing to undo.") : Text::tr("There is nothing to redo."));
    return *target;
}

Entry Campaign::reverse(const Action &action) {
    const bool undoing = action.name == "undo";
    const Entry target = toReverse(action);

    QJsonValue state = m_saved;
    for (const Change &made : target.changes) {
        const Change change = undoing ? made.reversed() : made;
        if (change.record == CampaignFile::stateKey())
            state = applied(state, change);
        else
            m_file.setRecord(change.record, applied(m_file.record(change.record), change));
    }
    if (state != m_saved) {
        m_saved = state.toObject();
        m_position = Position(m_position.game(), m_saved);
        m_file.setRecord(CampaignFile::stateKey(), state);
    }
    m_file.setStanding(target.id, undoing ? Standing::Undone : Standing::Done);

    Line line = target.lines.constFirst();
    line.args = {{"what", said::phrase(line.kind, line.args)}};
    line.kind = action.name;
    line.inStory = false;
    Entry entry{0, m_clock(), action.name, 0, Standing::Reversal, {line}};
    m_file.append(entry);
    return entry;
}

} // namespace glovebox
