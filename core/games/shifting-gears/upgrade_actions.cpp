#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

void tellFall(Resource resource, const Resources &before, const Racer &racer, Play &play) {
    if (racer.resources[resource] < before[resource])
        play.tell(Weight::Headline, "upgrade.paid",
                  {{"resource", term(resource)}, {"value", racer.resources[resource]}});
}

struct StakeVictory {
    Resource increase = Resource::Car;
    Resource use = Resource::Job;
    Resource pay = Resource::Friends;
    int stake = 0;
    GLOVEBOX_FIELDS(increase, use, pay, stake)
};

void upgrade(const StakeVictory &action, State &state, Play &play) {
    Life &life = state.life(play.table);
    Racer &racer = actingRacer({life.driver.racer}, state, play);
    const HouseRules rules = play.house();
    require(!life.awaitsBurn(), Text::tr("The burn is still to be rolled."));
    require(life.phase == LifePhase::Done, Text::tr("Victory dice are spent after the scene's contest."));
    play.limit(life.upgrades.size() < rules[house::upgradesInScene], "upgrades-in-scene",
               Text::tr("Victory dice are spent %n time(s) in a scene.", nullptr, rules[house::upgradesInScene]));
    requireRoom(life.upgrades.size());
    const Trade trade{action.increase, action.use, action.pay};
    requireAllowed(trade);
    require(racer.victory > 0, Text::tr("%1 has no Victory dice. Races pay them.").arg(racer.name));
    requireWithin(action.stake, 1, largestStake(racer), Text::tr("The stake"));
    const QString tooLow = shortfall(trade, racer.resources, rules);
    play.limit(tooLow.isEmpty(), "smallest-resource", tooLow);

    const Resources before = racer.resources;
    const Faces faces = play.roll({"stake", Text::tr("The stake"), racer.seat, action.stake});
    racer.victory -= action.stake;
    racer.resources = trade.afterGain(bestMatch(faces).size, before, rules);
    const int gain = racer.resources[trade.increase] - before[trade.increase];
    life.upgrades.append({trade, before, faces, gain, trade.burns()});
    play.tell(Weight::Headline, "upgrade.gained",
              {{"racer", named(racer, play.table)},
               {"n", action.stake},
               {"use", term(trade.use)},
               {"increase", term(trade.increase)},
               {"gain", gain},
               {"value", racer.resources[trade.increase]}});
    tellFall(trade.pay, before, racer, play);
}

void burn(const NoFields & /*action*/, State &state, Play &play) {
    Life &life = state.life(play.table);
    require(life.awaitsBurn(), Text::tr("No burn is due."));
    Racer &racer = actingRacer({life.driver.racer}, state, play);
    Upgrade &made = life.upgrades.last();
    const Trade &trade = made.trade;
    const Resources before = racer.resources;

    made.awaitsBurn = false;
    made.burn = play.roll({"burn", Text::tr("The burn"), racer.seat, trade.burnDice(before)});
    const int match = bestMatch(made.burn).size;
    racer.resources = trade.afterBurn(match, before, play.house());
    made.burned = before[trade.use] - racer.resources[trade.use];
    play.tell(Weight::Headline, "upgrade.burned",
              {{"racer", named(racer, play.table)},
               {"resource", term(trade.use)},
               {"dice", made.burn.size()},
               {"match", match},
               {"value", racer.resources[trade.use]}});
    if (trade.pay != trade.use)
        tellFall(trade.pay, before, racer, play);
}

struct Bought {
    QString text;
    GLOVEBOX_FIELDS(text)
};

void bought(const Bought &action, State &state, Play &play) {
    const Life &life = state.life(play.table);
    require(!life.upgrades.isEmpty(), Text::tr("No Victory dice have been spent in this scene."));
    Racer &racer = actingRacer({life.driver.racer}, state, play);
    const QString text = cleanName(action.text);
    require(!text.isEmpty(), Text::tr("Write a few words first."));
    if (life.upgrades.constLast().trade.increase != Resource::Car)
        return play.tell("upgrade.bought", {{"racer", named(racer, play.table)}}, text);
    requireRoom(racer.parts.size());
    racer.parts.append({play.table.newId(), text, {}});
    play.tell("upgrade.fitted", {{"racer", named(racer, play.table)}, {"part", said::quote(text)}});
}

} // namespace

void addUpgradeActions(Actions &actions) {
    actions.add("upgrade", upgrade);
    actions.add("burn", burn);
    actions.add("bought", bought);
}

} // namespace glovebox::shifting_gears
