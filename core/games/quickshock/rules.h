#pragma once

#include "core/games/quickshock/game.h"
#include "core/games/quickshock/house.h"
#include "core/games/quickshock/state.h"
#include "core/model/house_lists.h"
#include "core/model/party_game.h"

namespace glovebox::quickshock {

using Actions = ActionTable<void, State &, Play &>;

/// What PartyGame needs to know of QuickShock.
struct Rules {
    using State = quickshock::State;

    static State start() { return {}; }
    static Investigator fresh(const Table &table);
    static QStringList detailKeys() { return {"concept", "drive", "looks", "notes"}; }
    static void addActions(Actions &actions);
    static void limitToFullSheet(const Investigator &hero, const State &state, Play &play);
    static void requireFree(const Investigator &hero, const State &state);
    static void sceneClosing(bool abandoned, State &state, Play &play);
    static void eveningBegan(State & /*state*/, Play & /*play*/) {}
    static void check(const Investigator &hero);
    static void check(const State &state);
    static QJsonObject view(const State &state, const Table &table);
    static Sheet sheet(const Investigator &hero, bool blank, const Table &table);
    static QList<Standings::Column> standingsColumns() { return {{"found", true}, {"pushes"}}; }
    static QList<int> standing(const Investigator &hero) { return {hero.found, hero.pushes}; }
};

void addSheetActions(Actions &actions);
void addScenarioActions(Actions &actions);
void addTestActions(Actions &actions);
void addCardActions(Actions &actions);
void addFightActions(Actions &actions);

inline HouseLists listsOf(const Table &table) {
    return {table, wording()};
}
/// A line's arguments, with the character as `who`.
inline QJsonObject about(const Investigator &hero, const Play &play, const QJsonObject &more = {}) {
    return more | QJsonObject{{"who", named(hero, play.table)}};
}

/// Investigative abilities, from packages and bought singly.
QStringList abilitiesOf(const Investigator &hero, const HouseLists &lists);
void spendFromPool(const QString &ability, int points, Investigator &hero, Play &play);
/// Rolls a character's die, which passes on `needed` or more.
int rollDie(const Investigator &hero, int needed, Play &play, const QString &tag = {});

/// The General abilities that a card's modifier applies to.
QStringList modifiedBy(const HouseRow &card, const HouseLists &lists);
int handModifier(const Investigator &hero, const QString &ability, const HouseLists &lists);
/// `kind` is `injury` or `shock`; a combination card counts as both.
int cardsHeld(const Investigator &hero, const QString &kind, const HouseLists &lists);
inline int cardLimit(const HouseRules &rules) {
    return rules.isOn(house::occultAdventure) ? 4 : 3;
}
inline bool isMajorMiss(int margin, const HouseRules &rules) {
    return -margin > (rules.isOn(house::majorAtTwo) ? 1 : 2);
}
/// Adds a card to a hand. The final one takes the character out of play.
void dealCard(const QString &card, Investigator &hero, State &state, Play &play);
/// Refuses to deal a card from outside a fight to someone whose fight is half rolled.
void requireBetweenBlows(const Investigator &hero, const State &state);

inline bool paysTolls(const QString &ability) {
    return ability == "athletics" || ability == "fighting" || ability == "health";
}
/// What cards and absent friends add to a fighter's roll.
int fightModifier(const Fighter &fighter, const Fight &fight, const State &state, const HouseLists &lists);
double chanceToRoll(int needed);
/// The chance that margins sum to 0 or more, from a running total and the face that each die to come must reach.
double chanceToWin(int total, const QList<int> &needed);

} // namespace glovebox::quickshock
