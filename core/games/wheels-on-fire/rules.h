#pragma once

#include "core/games/wheels-on-fire/game.h"
#include "core/games/wheels-on-fire/house.h"
#include "core/games/wheels-on-fire/state.h"
#include "core/model/house_lists.h"
#include "core/model/party_game.h"

namespace glovebox::wheels {

using Actions = ActionTable<void, State &, Play &>;

constexpr int abilityPoints = 12;
constexpr int skillPoints = 25;
constexpr int startingPicks = 2;
constexpr int vehicleDice = 15;

/// What PartyGame needs to know of Wheels On Fire.
struct Rules {
    using State = wheels::State;

    static State start();
    static Driver fresh(const Table & /*table*/) { return {}; }
    static QStringList detailKeys();
    static void addActions(Actions &actions);
    static void limitToFullSheet(const Driver &driver, const State &state, Play &play);
    static void requireFree(const Driver &driver, const State &state);
    static void sceneClosing(bool abandoned, State &state, Play &play);
    static void eveningBegan(State &state, Play &play);
    static void check(const Driver &driver);
    static void check(const State &state);
    static QJsonObject view(const State &state, const Table &table);
    static Sheet sheet(const Driver &driver, bool blank, const Table &table);
    static QList<Standings::Column> standingsColumns() { return {{"wins"}, {"glory", true}, {"money"}}; }
    static QList<int> standing(const Driver &driver) { return {driver.wins, driver.glory, driver.money}; }
};

void addSheetActions(Actions &actions);
void addUpkeepActions(Actions &actions);
void addTaskActions(Actions &actions);
void addHarmActions(Actions &actions);
void addCourseActions(Actions &actions);
void addRunActions(Actions &actions);
void addDrivingActions(Actions &actions);
void addCombatActions(Actions &actions);

inline HouseLists listsOf(const Table &table) {
    return {table, wording()};
}
template <HasKeys Enum> QJsonObject term(Enum value) {
    return said::phrase(keyOf(value));
}
inline QJsonObject who(const Driver &driver, const Play &play) {
    return {{"who", named(driver, play.table)}};
}
inline void gain(int &total, int amount) {
    total = std::clamp(total + amount, 0, largestNumber);
}

/// What a player may bring to any roll.
struct Edge {
    std::optional<int> glory;
    QString quality;
    bool carry = false;
    QString ability; ///< In place of the usual one.
    GLOVEBOX_FIELDS(glory, quality, carry, ability)
};

struct Result {
    int successes = 0;
    int ones = 0; ///< More than 0 only in a fumble, of which it is the severity.

    bool fumbled() const { return ones > 0; }
};

/// Rolls d10s for a driver, or for nobody. `purpose` is a key in the wording. Any `outcome` is added unless it fumbles.
Result rollPool(Driver *driver, int dice, int difficulty, const Edge &edge, const QString &purpose, Play &play,
                int outcome = 0);
/// Rolls an ability plus some dice, and tells how it went.
Result attempt(Driver &driver, Ability usual, int moreDice, int difficulty, const Edge &edge, const QString &purpose,
               Play &play);

int fuelLeft(const Driver &driver, const HouseRules &rules);
/// Why a driver can't go on in a run, as a key in the wording, or nothing.
QString breakdown(const Driver &driver, const HouseRules &rules);
Course &courseCalled(const Ref &ref, State &state);
void checkCourse(const Course &course);
void addHarm(Harm harm, State &state, const Table &table);
void requireNoHarm(const State &state);

/// The run in play, if there is one.
Run *runInPlay(State &state, const Table &table);
Entrant &entrantOf(Run &run, const Driver &driver);

/// One driver's turn in the run in play. Making it refuses while anything else must be settled first.
struct Turn {
    Turn(State &whole, Play &playing);

    State &state;
    Play &play;
    Run &run;
    Entrant &entrant;
    Driver &driver;

    Driver &driverOf(const Entrant &other) const { return characterIn(state.characters, {other.driver}); }
    /// Another entrant who is still running, or a refusal.
    Entrant &rival(const Ref &ref) const;
    /// Reflexes + Handling, with the leg's terrain.
    Result handle(const Entrant &whose, int difficulty, const Edge &edge, const QString &purpose) const;
    /// `cause` is whoever made it happen, if anyone did.
    void crash(Entrant &victim, Entrant *cause, bool wipeOut) const;
    /// Tests the driver against the traps that `lies` in the way. Says whether they crashed.
    bool meetTraps(const std::function<bool(const Trap &)> &lies) const;
    void end() const;
};

/// Once nothing awaits a roll, takes out whoever can't go on, and ends the run or moves to the next turn.
void settleRun(State &state, Play &play);
void endRun(Run &run, int winner, State &state, Play &play);

} // namespace glovebox::wheels
