#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

void requireUnsettled(const Life &life) {
    require(life.phase == LifePhase::Setting || life.phase == LifePhase::Running,
            Text::tr("A scene has one contest, and this one is over."));
}

void requireRoundLeft(const Life &life) {
    requireUnsettled(life);
    require(life.round < life.rounds, Text::tr("The last round has been rolled. Settle the contest."));
}

QJsonObject outcomeArgs(const Life &life, const Racer &racer, const Play &play) {
    return {{"racer", named(racer, play.table)},
            {"score", said::phrase(life.declared ? "life.agreed" : "life.score",
                                   {{"points", life.driver.points()}, {"trouble", life.trouble.points()}})},
            {"resource", term(life.resource)},
            {"value", racer.resources[life.resource]}};
}

void conclude(Life &life, Outcome outcome, int resourceChange, Racer &racer) {
    const int before = racer.resources[life.resource];
    racer.resources.change(life.resource, resourceChange);
    life.resourceMoved = racer.resources[life.resource] != before;
    life.outcome = outcome;
    life.phase = LifePhase::Done;
}

struct SetLife {
    std::optional<Attribute> attribute;
    std::optional<Resource> resource;
    std::optional<bool> race;
    std::optional<QString> rivals;
    GLOVEBOX_FIELDS(attribute, resource, race, rivals)
};

void setLife(const SetLife &action, State &state, Play &play) {
    Life &life = state.life(play.table);
    require(life.phase == LifePhase::Setting || !(action.attribute || action.resource),
            Text::tr("Pools are fixed when the contest starts."));
    life.attribute = action.attribute.value_or(life.attribute);
    life.resource = action.resource.value_or(life.resource);
    life.friendlyRace = action.race.value_or(life.friendlyRace);
    life.rivals = cleanName(action.rivals.value_or(life.rivals));
    play.record(life.friendlyRace ? "life.terms.race" : "life.terms",
                {{"attribute", term(life.attribute)}, {"resource", term(life.resource)}});
}

struct Stake {
    Ref player;
    int count = 0;
    QString text;
    GLOVEBOX_FIELDS(player, count, text)
};

void stake(const Stake &action, State &state, Play &play) {
    Life &life = state.life(play.table);
    requireRoundLeft(life);
    const Seat &seat = play.table.seat(action.player);
    Hand &hand = life.handOf(seat.id);
    require(hand.held > 0, Text::tr("%1 holds no Trouble dice.").arg(seat.name));
    requireWithin(action.count, 1, hand.held, Text::tr("%1's stake").arg(seat.name));
    play.limit(action.count <= life.stakeRoom(), "trouble-pool",
               Text::tr("Trouble's pool for round %1 holds exactly %2d6, and has room for %3 more.")
                   .arg(life.round + 1)
                   .arg(life.troubleIn(life.round + 1))
                   .arg(life.stakeRoom()));
    life.stake(hand, action.count);
    play.actAs(seat.id);
    play.tell(Weight::Detail, "life.staked", {{"player", said::player(seat)}, {"dice", action.count}}, action.text);
}

Life &shortLife(State &state, Play &play) {
    Life &life = state.life(play.table);
    require(life.phase == LifePhase::Short,
            Text::tr("That choice comes only after a contest that the driver has lost."));
    return life;
}

void buyOff(const NoFields & /*action*/, State &state, Play &play) {
    Life &life = shortLife(state, play);
    Racer &racer = actingRacer({life.driver.racer}, state, play);
    const int price = life.buyOffPrice(play.house());
    play.limit(price <= racer.victory, "buy-off-price",
               Text::tr("Buying it off costs %n Victory dice, and %1 has %2.", nullptr, price)
                   .arg(racer.name, QString::number(racer.victory)));
    const int paid = std::min(price, racer.victory);
    racer.victory -= paid;
    conclude(life, Outcome::Paid, 0, racer);
    QJsonObject args = outcomeArgs(life, racer, play);
    args["n"] = paid;
    play.tell(Weight::Headline, "life.paid", args);
}

void takeLoss(const NoFields & /*action*/, State &state, Play &play) {
    Life &life = shortLife(state, play);
    Racer &racer = actingRacer({life.driver.racer}, state, play);
    conclude(life, Outcome::Lost, -play.house()[house::lifeLoss], racer);
    play.tell(Weight::Headline, life.resourceMoved ? "life.lost" : "life.lost.nothing", outcomeArgs(life, racer, play));
}

} // namespace

void rollLife(Life &life, State &state, Play &play) {
    requireRoundLeft(life);
    limitToEnoughPlayers(play);
    const Racer &racer = actingRacer({life.driver.racer}, state, play);
    if (life.phase == LifePhase::Setting) {
        life.phase = LifePhase::Running;
        life.began = play.table.bookkeeping.lastId;
        life.driver.pool = life.driverPool(racer);
        play.tell(life.friendlyRace ? "life.began.race" : "life.began", {{"racer", named(racer, play.table)},
                                                                         {"attribute", term(life.attribute)},
                                                                         {"resource", term(life.resource)},
                                                                         {"dice", life.driver.pool}});
    }
    const int filled = life.fillShortfall();
    const QJsonArray scores{rollSide(life.driver, life.driver.pool, state, play),
                            rollSide(life.trouble, life.trouble.pool, state, play)};
    play.tell(Weight::Detail, "round", {{"round", ++life.round}, {"scores", scores}});
    if (filled > 0)
        play.record("life.filled", {{"dice", filled}});
}

void finishLife(Life &life, State &state, Play &play) {
    requireUnsettled(life);
    require(life.round > 0, Text::tr("The contest hasn't begun."));
    play.limit(life.round >= life.rounds, "life-rounds",
               Text::tr("The contest runs for %n round(s).", nullptr, life.rounds));
    settleLife(life, life.driver.points() - life.trouble.points(), state, play);
}

void settleLife(Life &life, int margin, State &state, Play &play) {
    Racer &racer = actingRacer({life.driver.racer}, state, play);
    if (margin < 0) {
        life.phase = LifePhase::Short;
        life.pointsShort = -margin;
        return play.tell("life.short", outcomeArgs(life, racer, play));
    }
    if (margin == 0) {
        conclude(life, Outcome::Level, 0, racer);
        play.tell(Weight::Headline, "life.level", outcomeArgs(life, racer, play));
        return;
    }
    conclude(life, Outcome::Won, winningGain(life.resource, play.house()), racer);
    play.tell(Weight::Headline, life.resourceMoved ? "life.won" : "life.won.nothing", outcomeArgs(life, racer, play));
}

void addLifeActions(Actions &actions) {
    actions.add("set-life", setLife);
    actions.add("stake", stake);
    actions.add("buy-off", buyOff);
    actions.add("take-loss", takeLoss);
}

} // namespace glovebox::shifting_gears
