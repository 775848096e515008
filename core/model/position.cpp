#include "core/model/position.h"

#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

namespace glovebox {

const SharedActions &sharedActions() {
    static const SharedActions actions = [] {
        SharedActions table;
        addSeatActions(table);
        addSceneActions(table);
        addAgreementActions(table);
        addTrayActions(table);
        return table;
    }();
    return actions;
}

Position::Position(const Game &game) : m_game(&game), m_state(game.load({})) {
    m_table.game = game.key;
    for (const HouseRule &rule : houseRulesIn(game.rulebook()))
        m_table.houseRules.insert(rule.key, rule.standard);
}

Position::Position(const Game &game, const QJsonObject &saved)
    : m_game(&game), m_table(json::as<Table>(saved["table"], "table")), m_state(game.load(saved["play"])) {}

Position::Step Position::after(const Action &action, QRandomGenerator &random, const QDateTime &now) const {
    Position next = *this;
    const std::shared_ptr<GameState> state = m_state->clone();
    next.m_state = state;
    DiceSource dice(random, action.typedDice);
    Play play(*m_game, next.m_table, *state, dice, now, action.overrule);

    if (sharedActions().has(action.name))
        sharedActions().run(action.name, action.fields, play);
    else if (!state->act(action.name, action.fields, play))
        throw Refusal(Text::tr("%1 has no action “%2”.").arg(m_game->title, excerpt(action.name)));
    dice.requireAllUsed();
    return {std::move(next),
            {0, now, action.name, play.seat(), Standing::Done, play.lines(), dice.rolls(), play.filed()}};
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
