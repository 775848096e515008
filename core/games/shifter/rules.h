#pragma once

#include "core/games/shifter/game.h"
#include "core/games/shifter/house.h"
#include "core/games/shifter/state.h"
#include "core/model/house_lists.h"
#include "core/model/party_game.h"

namespace glovebox::shifter {

using Actions = ActionTable<void, State &, Play &>;

/// Hands are numbered round and round, only so that a screen can tell a new one.
constexpr int handNumbers = 1000;

/// What PartyGame needs to know of Shifter.
struct Rules {
    using State = shifter::State;

    static State start() { return {{}, deckWithout({}), {}, {}}; }
    static Shifter fresh(const Table & /*table*/) { return {}; }
    static QStringList detailKeys() { return {"variant", "concept", "looks", "notes"}; }
    static void addActions(Actions &actions);
    static void limitToFullSheet(const Shifter &shifter, const State &state, Play &play);
    static void requireFree(const Shifter &shifter, const State &state);
    static void sceneClosing(bool abandoned, State &state, Play &play);
    static void eveningBegan(State & /*state*/, Play & /*play*/) {}
    static void check(const Shifter &shifter);
    static void check(const State &state);
    static QJsonObject view(const State &state, const Table &table);
    /// Answers `task`, with the fields of a `draw`: its terms and its odds.
    static QJsonValue answer(const QString &question, const QJsonObject &fields, const State &state,
                             const Table &table);
    static Sheet sheet(const Shifter &shifter, bool blank, const Table &table);
    static QList<Standings::Column> standingsColumns() { return {{"stability", true}}; }
    static QList<int> standing(const Shifter &shifter) { return {shifter.stability}; }
};

void addSheetActions(Actions &actions);
void addTaskActions(Actions &actions);
void addMissionActions(Actions &actions);
void addStabilityActions(Actions &actions);

inline HouseLists listsOf(const Table &table) {
    return {table, wording()};
}
inline QString worded(const QString &key) {
    return Narrator(wording()).plain(key);
}
/// With a true minus sign.
inline QString numberText(int number) {
    return QString::number(number).replace(u'-', u'−');
}
/// Every ability but Scrolling, by key.
inline QStringList skilledAbilities() {
    return keysOf(Ability()).mid(0, static_cast<int>(Ability::Scrolling));
}
/// The map and Stability hold still between a draw and the choice of card.
inline void requireNoChoice(const State &state) {
    require(!state.isChoosing(), Text::tr("Keep one of the cards first."));
}

/// A task as a player asks for it.
struct Task {
    Ref character;
    std::optional<Ability> ability;
    QString skill;
    QString family; ///< For a skill that is not on the sheet.
    std::optional<int> difficulty;
    std::optional<Ref> from;
    std::optional<Ref> to;
    std::optional<Ref> target;
    std::optional<Cargo> cargo;
    QString name;
    bool afresh = false; ///< A lash over time that none before it touched.
    bool computer = false;
    QString cards; ///< From a real deck.
    GLOVEBOX_FIELDS(character, ability, skill, family, difficulty, from, to, target, cargo, name, afresh, computer,
                    cards)
};

/// What a task comes to before any card is drawn.
struct Terms {
    Aim aim;
    QString family = {};
    int level = 0;
    int difficulty = 0;
    int wear = 0;
    QStringList extraCards = {}; ///< The reason for each, as a key in the wording.

    int modifier() const { return level + difficulty + wear; }
    int cards() const { return 1 + static_cast<int>(extraCards.size()); }
};
Terms termsOf(const Task &task, const State &state, const Table &table);
/// How a task ends at this result, as a key in the wording.
QString verdictOf(int result, const Aim &aim, int stability);

int usualDifficulty(Ability ability);
bool powers(Shiftbox shiftbox, Ability ability);
bool canUse(const Shifter &shifter, Ability ability);
/// A Shifter who exists, and is free to act.
const Shifter &actingShifter(const Ref &ref, const State &state, Play &play);
void limitToShiftbox(const Shifter &shifter, Ability ability, Play &play);
void limitToUnlocked(const Shifter &shifter, const Mission &mission, Play &play);
/// Refuses an ability whose needs the map doesn't meet.
void limitAbility(const Aim &aim, const Shifter &shifter, const State &state, Play &play);
void carryOut(const Aim &aim, const Shifter &shifter, State &state, Play &play);

/// Ends the lockouts that this Shifter laid down.
void releaseLockouts(int by, State &state, Play &play);
/// Takes a Shifter out of their host, which ends any lockout by or on them.
void leaveHost(int character, State &state, Play &play);
/// Punches out every Shifter whose host is no longer synched to their body.
void punchOutStranded(State &state, Play &play);
/// Moves Stability, with any deletion or return that follows.
void setStability(int to, Shifter &shifter, State &state, Play &play);
void changeStability(int by, Shifter &shifter, State &state, Play &play);
int stackPlaces(const State &state, const Table &table);
int stackPlacesUsed(const Mission &mission);

enum class Event {
    NexusWeakened,
    OwnWeakened,
    OwnCollapsed,
    RogueStopped,
    DeviantCollapsed,
    DesiredSteadied,
    OwnSteadied
};
GLOVEBOX_ENUM(Event, "nexus-weakened", "own-weakened", "own-collapsed", "rogue-stopped", "deviant-collapsed",
              "desired-steadied", "own-steadied")
constexpr bool isLoss(Event event) {
    return event <= Event::OwnCollapsed;
}

} // namespace glovebox::shifter
