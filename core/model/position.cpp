#include "core/model/position.h"

#include "core/model/field_changes.h"
#include "core/model/house_lists.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

namespace glovebox {

namespace {

void checkTable(const Table &table, const Game &game) {
    constexpr int highest = 100'000'000;
    const Bookkeeping &counters = table.bookkeeping;
    for (const int counter : {counters.lastId, counters.lastScene, counters.scenesEnded, counters.evening})
        checkField(counter, 0, highest, "bookkeeping");
    checkField(static_cast<int>(table.presentSeats().size()), 0, game.mostPlayers + (game.hasGm ? 1 : 0), "seats");
    for (const Seat &seat : table.seats) {
        checkField(seat.id, 1, counters.lastId, "id");
        checkField(seat.colour, 0, Seat::gmColour, "colour");
    }
    for (const Scene &scene : table.scenes)
        checkField(scene.number, 1, counters.lastScene, "number");
    if (table.currentScene != 0)
        Table(table).scene();
}

void checkHouseRules(const Table &table, const Game &game) {
    const Rulebook rulebook = game.rulebook();
    for (const HouseRule &rule : houseRulesIn(rulebook))
        checkField(HouseRules(table.houseRules)[rule], rule.lowest, rule.highest, rule.key);
    const HouseLists lists(table, game.wording);
    for (const HouseList &list : houseListsIn(rulebook)) {
        for (const HouseRow &row : list.standard)
            lists.row(list.key, row.id);
        for (const HouseRow &row : lists.rows(list.key))
            for (const HouseList::Column &column : list.columns)
                lists.cleanCell(column, row.cells[column.key]);
    }
}

} // namespace

const SharedActions &sharedActions() {
    static const SharedActions actions = [] {
        SharedActions table;
        addSeatActions(table);
        addSceneActions(table);
        addAgreementActions(table);
        addJournalActions(table);
        addCastActions(table);
        addHouseListActions(table);
        addTrayActions(table);
        return table;
    }();
    return actions;
}

Position::Position(const Game &game) : m_game(&game), m_state(game.load({})) {
    m_table.game = game.key;
    for (const HouseRule &rule : houseRulesIn(game.rulebook()))
        m_table.houseRules.insert(rule.key, rule.standard);
    for (const HouseList &list : houseListsIn(game.rulebook()))
        m_table.houseLists.insert(list.key, list.standard);
}

Position::Position(const Game &game, const QJsonObject &saved)
    : m_game(&game), m_table(json::as<Table>(saved["table"], "table")), m_state(game.load(saved["play"])) {
    checkTable(m_table, game);
    checkHouseRules(m_table, game);
    m_state->check(m_table);
}

Position::Step Position::after(const Action &action, QRandomGenerator &random, const QDateTime &now,
                               const Archive &archive) const {
    Position next = *this;
    const std::shared_ptr<GameState> state = m_state->clone();
    next.m_state = state;
    DiceSource dice(random, action.typedDice);
    Play play(*m_game, next.m_table, *state, archive, action, dice, random, now);

    if (sharedActions().has(action.name))
        sharedActions().run(action.name, action.fields, play);
    else if (!state->act(action.name, action.fields, play))
        throw Refusal(Text::tr("%1 has no action “%2”.").arg(m_game->title, excerpt(action.name)));
    play.finish();
    // Whatever opening would refuse must never be saved.
    checkTable(next.m_table, *m_game);
    state->check(next.m_table);
    return {std::move(next),
            {0, now, action.name, play.seat(), Standing::Done, play.lines(), dice.rolls(), play.filed()}};
}

QList<Change> Position::changesSince(const Position &earlier) const {
    QList<Change> changes;
    fields::compare(earlier.m_table, m_table, {"table"}, changes);
    m_state->compare(*earlier.m_state, {"play"}, changes);
    return changes;
}

Position Position::with(const QList<Change> &changes) const {
    Position next = *this;
    const std::shared_ptr<GameState> state = m_state->clone();
    next.m_state = state;
    static const QStringList parts{"table", "play"};
    for (const Change &change : changes) {
        if (change.record.shelf != shelves::state)
            continue;
        if (json::choose(parts, change.path.at(0), "path") == 0)
            fields::apply(next.m_table, change, 1);
        else
            state->apply(change, 1);
    }
    json::choose({m_game->key}, next.m_table.game, "game");
    checkTable(next.m_table, *m_game);
    // Making a rulebook takes longer than all the rest.
    if (next.m_table.houseRules != m_table.houseRules || !fields::same(next.m_table.houseLists, m_table.houseLists))
        checkHouseRules(next.m_table, *m_game);
    state->check(next.m_table);
    return next;
}

Narrator Position::narrator() const {
    QHash<int, QString> names;
    for (const CastMember &member : m_state->cast())
        names.insert(member.id, member.name);
    return Narrator(m_game->wording, names);
}

QJsonObject Position::save() const {
    return {{"table", json::write(m_table)}, {"play", m_state->save()}};
}

QJsonObject Position::show() const {
    QJsonObject shown = json::write(m_table);
    shown.remove("bookkeeping");
    shown.insert("play", m_state->save());
    return shown;
}

} // namespace glovebox
