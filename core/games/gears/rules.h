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
    static void draftFinishing(Hero &hero, const Table &table);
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
void addPackageActions(Actions &actions);
void addTestActions(Actions &actions);
void addFightActions(Actions &actions);

inline HouseLists listsOf(const Table &table) {
    return {table, wording()};
}

inline QString rankName(int rank) {
    return Narrator(wording()).plain(QString("rank.%1").arg(rank));
}

/// A group of skills needs a specialisation, and no other skill has one.
void requireSpeciality(const HouseRow &skill, const QString &speciality, const Hero &hero);

Talent listedTalent(const HouseRow &row, const HouseLists &lists);

/// What a sheet costs at today's prices.
int worth(const Hero &hero, const HouseRules &rules);
/// Below 0 for a draft that a change of prices has put over its budget.
int pointsLeft(const Hero &hero, const HouseRules &rules);
/// Replaces a sheet with the one `wanted`, for the difference in their worth, and tells of it as `kind`.
void buy(const Hero &wanted, Hero &hero, const QString &kind, const QJsonObject &args, Play &play);

QString packageInWords(const HouseRow &package, const HouseLists &lists);
/// What a package would cost this character, who may have some of it already.
int packagePrice(const HouseRow &package, const Hero &hero, const Table &table);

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
/// The character's best specialisation, if the skill is a group. One with no training gets the name `untrained`.
QString bestSpeciality(const HouseRow &skill, const Hero &hero, const QString &untrained);
/// A fight is decided when one character is left standing, or one side: the players' or the GM's.
bool isDecided(const Fight &fight, const State &state, const Table &table);
/// Does a deed, which waits for the character's turn and then ends it while they are in an undecided fight.
void takeTurn(const Hero &hero, const std::function<void()> &deed, State &state, Play &play);
void rollDamage(const QString &dice, Hero *target, const Hero *attacker, Play &play);
/// The chance that 3d6 come to at most this.
double chanceOfAtMost(int total);

} // namespace glovebox::gears
