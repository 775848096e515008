// The steps that races and real life contests share.

#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

Roll rollFor(const Side &side, int dice, const State &state) {
    if (side.racer == 0)
        return {"side/0", Text::tr("Trouble"), 0, dice};
    const Racer &racer = state.racer({side.racer});
    return {QString("side/%1").arg(racer.id), racer.name, racer.seat, dice};
}

bool isRaceScene(State &state, Play &play) {
    return state.raceIn(play.table.scene().number) != nullptr;
}

void roll(const NoFields & /*action*/, State &state, Play &play) {
    if (isRaceScene(state, play))
        rollRace(state.race(play.table), state, play);
    else
        rollLife(state.life(play.table), state, play);
}

void finish(const NoFields & /*action*/, State &state, Play &play) {
    if (isRaceScene(state, play))
        finishRace(state.race(play.table), state, play);
    else
        finishLife(state.life(play.table), state, play);
}

void boostSide(Side &side, const Skill &skill, Attribute fitting, int began, const State &state, Play &play) {
    const HouseRules rules = play.house();
    play.limit(skill.attribute == fitting, "fitting-skill",
               Text::tr("Only %1 skills apply here.").arg(nameOf(fitting)));
    play.limit(!isBarred(skill, began), "objection", Text::tr("A skill can't boost while an objection to it stands."));
    play.limit(!isSpent(side, skill, rules), "skill-uses", Text::tr("This skill is used up for this contest."));
    play.limit(side.boostsThisRound < rules[house::boostsInRound], "boosts-in-round",
               Text::tr("Each side gets %n boost(s) a round.", nullptr, rules[house::boostsInRound]));
    const BoostPlan plan = planBoost(side.faces, rules);
    require(plan.dice > 0, Text::tr("Every die matches already, so there is nothing to reroll."));

    const int before = side.match();
    Roll wanted = rollFor(side, plan.dice, state);
    wanted.kept = plan.kept;
    side.faces = plan.kept + play.roll(wanted);
    side.usedSkills.append(skill.id);
    ++side.boostsThisRound;
    play.tell(Weight::Detail, side.match() > before ? "boost.raised" : "boost.held",
              {{"racer", named(state.racer({side.racer}), play.table)},
               {"skill", said::quote(skill.name)},
               {"before", before},
               {"after", side.match()}});
}

struct Boost {
    Ref racer;
    Ref skill;
    GLOVEBOX_FIELDS(racer, skill)
};

void boost(const Boost &action, State &state, Play &play) {
    const Racer &racer = actingRacer(action.racer, state, play);
    const Skill &skill = racer.skill(action.skill);
    const QString noOpenRound = Text::tr("A boost comes after a round's roll, until that round is closed.");
    if (isRaceScene(state, play)) {
        Race &race = state.race(play.table);
        require(race.phase != RacePhase::Photo, Text::tr("A photo finish is rolled with no boosts."));
        require(race.phase == RacePhase::Running, noOpenRound);
        return boostSide(race.sideOf(racer), skill, Attribute::Racing, race.began, state, play);
    }
    Life &life = state.life(play.table);
    require(life.driver.racer == racer.id, Text::tr("Only the driver boosts in a real life scene."));
    require(life.phase == LifePhase::Running, noOpenRound);
    boostSide(life.driver, skill, life.attribute, life.began, state, play);
}

} // namespace

QJsonObject rollSide(Side &side, int dice, const State &state, Play &play) {
    side.nextRound(play.roll(rollFor(side, dice, state)));
    return said::phrase(
        "score", {{"who", side.racer == 0 ? said::phrase("trouble") : named(state.racer({side.racer}), play.table)},
                  {"points", side.match()}});
}

void addContestActions(Actions &actions) {
    actions.add("roll", roll);
    actions.add("boost", boost);
    actions.add("finish", finish);
}

} // namespace glovebox::shifting_gears
