#include "core/games/shifting-gears/rules.h"

namespace glovebox::shifting_gears {
namespace {

Racer &unfinishedRacer(const Ref &ref, State &state, Play &play) {
    Racer &racer = actingRacer(ref, state, play);
    require(racer.isUnfinished(), Text::tr("%1 is finished already.").arg(racer.name));
    return racer;
}

void requireFreeSeat(const Seat &seat, const State &state) {
    require(seat.presence != Presence::Left, Text::tr("%1 has left the campaign.").arg(seat.name));
    if (const Racer *other = state.racerAt(seat.id))
        throw Refusal(Text::tr("%1 already plays %2, who must retire first.").arg(seat.name, other->name));
}

struct NewRacer {
    Ref player;
    QString name;
    bool paper = false;
    GLOVEBOX_FIELDS(player, name, paper)
};

void newRacer(const NewRacer &action, State &state, Play &play) {
    const Seat &seat = play.table.seat(action.player);
    Racer &racer = beginRacer(seat, action.paper ? Status::Paper : Status::Draft, state, play);
    racer.name = freeCharacterName(action.name, racer, state.racers);
    play.actAs(seat.id);
    play.record("racer.begun", {{"player", said::player(seat)}});
}

struct SetAttributes {
    Ref racer;
    std::optional<int> racing;
    std::optional<int> responsibility;
    std::optional<int> relationships;
    GLOVEBOX_FIELDS(racer, racing, responsibility, relationships)
};

void setAttributes(const SetAttributes &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    play.limit(racer.isUnfinished() && racer.resourceRolls.isEmpty(), "fixed-attributes",
               Text::tr("Attributes never change once resources are rolled."));
    Attributes &attributes = racer.attributes;
    const int before = attributes.total();
    attributes = {action.racing.value_or(attributes.racing), action.responsibility.value_or(attributes.responsibility),
                  action.relationships.value_or(attributes.relationships)};
    for (const Attribute attribute : allAttributes)
        requireWithin(attributes[attribute], 1, largestAttribute, nameOf(attribute));
    play.limit(attributes.total() <= std::max(attributeDice, before), "attribute-dice",
               Text::tr("Attributes add up to 13 dice, and no more."));

    QJsonObject args = json::write(attributes);
    args["racer"] = named(racer, play.table);
    play.record("racer.attributes", args);
}

void rollResources(const ForRacer &action, State &state, Play &play) {
    Racer &racer = unfinishedRacer(action.racer, state, play);
    play.limit(racer.resourceRolls.isEmpty(), "one-resource-roll", Text::tr("Resources are rolled only once."));
    limitToFullSheet(racer, play);

    racer.resourceRolls.clear();
    for (const Attribute attribute : allAttributes) {
        const Resource resource = resourceFrom(attribute);
        const QString tag = QString("resource/%1/%2").arg(racer.id).arg(keyOf(resource));
        racer.resourceRolls.append(play.roll({.tag = tag,
                                              .label = nameOf(attribute),
                                              .seat = racer.seat,
                                              .count = racer.attributes[attribute],
                                              .purpose = keyOf(resource)}));
        racer.resources[resource] = bestMatch(racer.resourceRolls.constLast()).size;
    }
    QJsonObject args = json::write(racer.resources);
    args["racer"] = named(racer, play.table);
    play.tell("racer.resources", args);
}

void finishRacer(const ForRacer &action, State &state, Play &play) {
    enterPlay(unfinishedRacer(action.racer, state, play), state, play);
}

void discardDraft(const ForRacer &action, State &state, Play &play) {
    const Racer racer = unfinishedRacer(action.racer, state, play);
    removeId(state.racers, racer.id);
    play.record("racer.discarded", {{"racer", named(racer, play.table)}});
}

void retire(const ForRacer &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    requireInPlay(racer, play.table);
    withdrawFromScenes(racer, state, play.table);
    racer.status = Status::Retired;
    play.tell(Weight::Headline, "racer.retired", {{"racer", named(racer, play.table)}});
}

void unretire(const ForRacer &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    require(racer.status == Status::Retired, Text::tr("%1 has not retired.").arg(displayName(racer, play.table)));
    requireFreeSeat(play.table.seat({racer.seat}), state);
    racer.status = Status::Ready;
    play.tell("racer.returned", {{"racer", named(racer, play.table)}});
}

} // namespace

Racer &beginRacer(const Seat &seat, Status status, State &state, Play &play) {
    require(seat.presence != Presence::Left, Text::tr("%1 has left the campaign.").arg(seat.name));
    requireRoom(state.racers.size());
    Racer &racer = state.racers.emplace_back(Racer{{play.table.newId(), seat.id, status}});
    racer.bossId = play.table.newId();
    return racer;
}

void enterPlay(Racer &racer, State &state, Play &play) {
    limitToFullSheet(racer, play);
    require(racer.status == Status::Paper || !racer.resourceRolls.isEmpty(), Text::tr("Roll the resources first."));
    require(!racer.name.isEmpty(), Text::tr("A racer needs a name."));
    const Seat &seat = play.table.seat({racer.seat});
    requireFreeSeat(seat, state);

    racer.status = Status::Ready;
    racer.resourceRolls.clear();
    // A newcomer gets a scene in the cycle under way; a player's next racer takes over that player's turn.
    Turn &turn = state.turnOf(racer.seat);
    if (state.cycle > 0 && turn.owed + turn.taken == 0)
        turn.owed = 1;
    play.tell("racer.ready", {{"racer", named(racer, play.table)}, {"player", said::player(seat)}});
}

void limitToFullSheet(const Racer &racer, Play &play) {
    const int spare = attributeDice - racer.attributes.total();
    play.limit(spare == 0, "attribute-dice",
               spare > 0 ? Text::tr("Attributes add up to 13 dice, with %n still to share out.", nullptr, spare)
                         : Text::tr("Attributes add up to 13 dice, and no more."));
    for (const Attribute attribute : allAttributes)
        limitSkillsUnder(attribute, racer.skillsUnder(attribute), racer, play);

    const int missing = startingSkills - static_cast<int>(racer.skills.size());
    if (racer.status == Status::Draft)
        play.limit(missing <= 0, "eight-skills",
                   Text::tr("A racer starts with eight skills: %n more to write.", nullptr, missing));
    play.limit(racer.flaggedSkills() == 0, "objection",
               Text::tr("An objection stands. Rewrite the skill, or have the objection withdrawn or dismissed."));
}

void addCreationActions(Actions &actions) {
    actions.add("new-racer", newRacer);
    actions.add("set-attributes", setAttributes);
    actions.add("roll-resources", rollResources);
    actions.add("finish-racer", finishRacer);
    actions.add("discard-draft", discardDraft);
    actions.add("retire", retire);
    actions.add("unretire", unretire);
}

} // namespace glovebox::shifting_gears
