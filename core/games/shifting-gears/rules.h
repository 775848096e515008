#pragma once

#include "core/games/shifting-gears/house.h"
#include "core/games/shifting-gears/state.h"
#include "core/games/shifting-gears/words.h"
#include "core/model/party_game.h"

namespace glovebox::shifting_gears {

using Actions = ActionTable<void, State &, Play &>;

void addCreationActions(Actions &actions);
void addSkillActions(Actions &actions);
void addSheetActions(Actions &actions);
void addCycleActions(Actions &actions);
void addContestActions(Actions &actions);
void addRaceActions(Actions &actions);
void addLifeActions(Actions &actions);
void addUpgradeActions(Actions &actions);
void addCorrectionActions(Actions &actions);

/// An action that names only a racer.
struct ForRacer {
    Ref racer;
    GLOVEBOX_FIELDS(racer)
};

/// The racer whose player takes this action.
GLOVEBOX_OUTLIVES_KEY inline Racer &actingRacer(const Ref &ref, State &state, Play &play) {
    Racer &racer = state.racer(ref);
    play.actAs(racer.seat);
    return racer;
}

Racer &beginRacer(const Seat &seat, Status status, State &state, Play &play);
void limitToFullSheet(const Racer &racer, Play &play);
/// Finishes a draft.
void enterPlay(Racer &racer, State &state, Play &play);
/// Gives the keys that were set.
QStringList describeRacer(const QMap<QString, QString> &details, Racer &racer, Play &play);
/// A skill's words, which no other skill of the racer has.
QString freshWording(const QString &typed, const Racer &racer, int forSkill);
void limitSkillsUnder(Attribute attribute, int skills, const Racer &racer, Play &play);
void limitToEnoughPlayers(Play &play);

/// Throws a side's dice for a round and says how it did.
QJsonObject rollSide(Side &side, int dice, const State &state, Play &play);

/// What a table may agree before a race's first roll. Anything left out stays as it is.
struct RaceTerms {
    std::optional<QList<Ref>> racers;
    std::optional<RaceKind> kind;
    std::optional<int> rounds;
    std::optional<int> lead;
    GLOVEBOX_FIELDS(racers, kind, rounds, lead)
};
void agreeTerms(const RaceTerms &terms, Race &race, const State &state, Play &play);
void rollRace(Race &race, State &state, Play &play);
void finishRace(Race &race, State &state, Play &play);
void awardRace(Race &race, int winner, State &state, Play &play);

void rollLife(Life &life, State &state, Play &play);
void finishLife(Life &life, State &state, Play &play);
/// Ends the contest with the driver this many points ahead, or behind if negative.
void settleLife(Life &life, int margin, State &state, Play &play);
/// The present players other than the driver's, in seat order.
QList<int> troubleMakers(const Racer &driver, const Table &table);

/// Takes a racer out of open scenes that can do without them, and refuses if one can't.
void withdrawFromScenes(const Racer &racer, State &state, const Table &table);
void presenceChanged(const Seat &seat, State &state, Play &play);
void sceneClosing(bool abandoned, State &state, Play &play);

} // namespace glovebox::shifting_gears
