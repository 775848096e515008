// A state that comes from a file is checked for all that the rules and the odds rely on.

#include "core/games/shifting-gears/game.h"
#include "core/games/shifting-gears/paperwork.h"
#include "core/model/lookup.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox::shifting_gears {
namespace {

void checkFaces(const Faces &faces, const char *field) {
    checkField(static_cast<int>(faces.size()), 0, limits::diceInRoll, field);
    for (const int face : faces)
        checkField(face, 1, 6, field);
}

void checkResources(const Resources &resources) {
    for (const Resource resource : allResources)
        checkField(resources[resource], 0, largestResource, keyOf(resource));
}

void checkSide(const Side &side) {
    checkField(side.pool, 0, limits::diceInRoll, "pool");
    checkField(side.banked, 0, 3 * mostPoints, "banked");
    checkFaces(side.faces, "faces");
}

void checkRace(const Race &race, const State &state) {
    checkField(race.finish.rounds, 1, longestRace, "rounds");
    checkField(race.finish.lead, 0, largestLead, "lead");
    checkField(race.round, 0, race.finish.rounds, "round");
    checkField(static_cast<int>(race.running().size()), race.phase == RacePhase::Grid ? 0 : 1, game().mostPlayers,
               "sides");
    for (const Side &side : race.sides) {
        state.racer({side.racer});
        checkSide(side);
        if (race.round > 0)
            checkField(side.pool, 1, limits::diceInRoll, "pool");
    }
    checkField(static_cast<int>(race.tied.size()), race.phase == RacePhase::Photo ? 1 : 0, game().mostPlayers, "tied");
    for (const int racer : race.tied)
        require(race.has(racer), Text::tr("“%1” names someone who isn't there.").arg("tied"));
    for (const int racer : race.droppedOut)
        state.racer({racer});
    for (const Placing &placing : race.podium)
        state.racer({placing.racer});
    for (const PhotoRoll &roll : race.photo)
        checkFaces(roll.faces, "faces");
}

void checkLife(const Life &life, const State &state, const Table &table) {
    state.racer({life.driver.racer});
    checkField(life.rounds, 1, longestRace, "rounds");
    checkField(life.round, 0, life.rounds, "round");
    checkField(life.nextToFill, 0, mostVictoryDice, "nextToFill");
    checkField(life.pointsShort, 0, mostVictoryDice, "pointsShort");
    checkSide(life.driver);
    checkSide(life.trouble);
    int staked = 0;
    for (const Hand &hand : life.hands) {
        table.seat({hand.seat});
        checkField(hand.held, 0, limits::diceInRoll, "held");
        checkField(hand.staked, 0, limits::diceInRoll, "staked");
        staked += hand.staked;
    }
    checkField(life.troubleTotal(), 0, limits::diceInRoll, "hands");
    checkField(life.trouble.pool, staked, staked, "pool");
    for (const Upgrade &upgrade : life.upgrades) {
        checkResources(upgrade.before);
        checkFaces(upgrade.stake, "stake");
        checkFaces(upgrade.burn, "burn");
    }
}

} // namespace

void check(const Racer &racer) {
    for (const Attribute attribute : allAttributes)
        checkField(racer.attributes[attribute], 1, largestAttribute, keyOf(attribute));
    checkResources(racer.resources);
    checkField(racer.victory, 0, mostVictoryDice, "victory");
    checkField(racer.wins, 0, mostVictoryDice, "wins");
    for (const Faces &faces : racer.resourceRolls)
        checkFaces(faces, "resourceRolls");
}

void check(const State &state, const Table &table) {
    checkField(state.cycle, 0, mostVictoryDice, "cycle");
    for (const Racer &racer : state.racers) {
        checkCharacter(racer, detailKeys(), table);
        check(racer);
        for (const Skill &skill : racer.skills)
            for (const Objection &objection : skill.objections)
                table.seat({objection.seat});
    }
    for (const Turn &turn : state.turns) {
        checkField(turn.owed, 0, mostVictoryDice, "owed");
        checkField(turn.taken, 0, mostVictoryDice, "taken");
    }
    for (const Race &race : state.races)
        checkRace(race, state);
    for (const Life &life : state.lives)
        checkLife(life, state, table);
    require(state.races.size() + state.lives.size() == table.scenes.size(),
            Text::tr("“scenes” doesn't match the game's open scenes."));
    for (const Scene &scene : table.scenes)
        require((state.raceIn(scene.number) == nullptr) != (state.lifeIn(scene.number) == nullptr),
                Text::tr("“scenes” doesn't match the game's open scenes."));
}

} // namespace glovebox::shifting_gears
