#pragma once

#include "core/games/gears/game.h"
#include "core/games/gears/house.h"
#include "core/games/gears/state.h"
#include "core/model/house_lists.h"
#include "core/model/party_game.h"

namespace glovebox::gears {

using Actions = ActionTable<void, State &, Play &>;

/// What PartyGame needs to know of Gears.
struct Rules {
    using State = gears::State;

    static State start() { return {}; }
    static Hero fresh(const Table &table);
    static QStringList detailKeys() { return {"concept", "looks", "gear", "notes"}; }
    static void addActions(Actions &actions);
    static void limitToFullSheet(const Hero &hero, const State &state, Play &play);
    static void requireFree(const Hero &hero, const State &state);
    static void sceneClosing(bool abandoned, State &state, Play &play);
    static void eveningBegan(State & /*state*/, Play & /*play*/) {}
    static void check(const Hero &hero);
    static void check(const State &state);
    static QJsonObject view(const State &state, const Table &table);
    static Sheet sheet(const Hero &hero, bool blank, const Table &table);
    static QList<Standings::Column> standingsColumns() { return {{"earned", true}, {"hit-points"}}; }
    static QList<int> standing(const Hero &hero) { return {hero.earned, hero.hitPoints()}; }
};

void addSheetActions(Actions &actions);
void addTestActions(Actions &actions);
void addFightActions(Actions &actions);

inline HouseLists listsOf(const Table &table) {
    return {table, wording()};
}

/// A group of skills needs a specialisation, and no other skill has one.
void requireSpeciality(const HouseRow &skill, const QString &speciality, const Hero &hero);

/// One purchase in a package, written like `agility 2`, `science (anatomy) 1` or `night-eyes`.
struct PackagePart {
    QString name;
    QString speciality;
    int amount = 1;
};

QList<PackagePart> partsOf(const HouseRow &package);

/// A test of a skill, or of a trait alone.
struct Attempt {
    Ref character;
    QString skill;
    QString speciality;
    QString trait;
    std::optional<int> modifier;
    QStringList talents;
    GLOVEBOX_FIELDS(character, skill, speciality, trait, modifier, talents)
};

/// Rolls and tells a test, and gives its margin under Mastery, which is negative for a failure.
int test(const Attempt &attempt, const State &state, Play &play);
void rollDamage(const QString &dice, Hero *target, const Hero *attacker, Play &play);
/// The chance that 3d6 come to at most this.
double chanceOfAtMost(int total);

} // namespace glovebox::gears
