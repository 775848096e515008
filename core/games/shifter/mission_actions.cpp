// What changes the map and the Stack without a task.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

template <class Test> void endLockouts(State &state, Play &play, Test test) {
    for (const Lockout &lockout : std::as_const(state.mission.lockouts))
        if (test(lockout))
            play.tell("lockout.broken", {{"who", named(characterIn(state.characters, {lockout.target}), play.table)}});
    state.mission.lockouts.removeIf(test);
}

void punchOut(const Shifter &shifter, const QString &kind, State &state, Play &play) {
    play.tell(kind, {{"who", named(shifter, play.table)}});
    leaveHost(shifter.id, state, play);
    state.mission.move(shifter.id).punchedOut = true;
}

const Shifter &hostedShifter(const Ref &ref, const State &state, Play &play) {
    const Shifter &shifter = actingShifter(ref, state, play);
    require(state.mission.where(shifter.id).hostedIn != 0, Text::tr("%1 is not hosted.").arg(shifter.name));
    return shifter;
}

struct Named {
    QString name;
    GLOVEBOX_FIELDS(name)
};

void startMission(const Named &action, State &state, Play &play) {
    requireNoChoice(state);
    state.mission = {cleanName(action.name)};
    require(!state.mission.name.isEmpty(), Text::tr("Write a name first."));
    state.deck = deckWithout({});
    state.hand.reset();
    play.tell(Weight::Headline, "mission.began", {{"name", said::quote(state.mission.name)}});
}

struct SetVariant {
    std::optional<Ref> variant; ///< None adds one.
    std::optional<QString> name;
    std::optional<QString> coordinates;
    GLOVEBOX_FIELDS(variant, name, coordinates)
};

void setVariant(const SetVariant &action, State &state, Play &play) {
    requireNoChoice(state);
    QList<Variant> &variants = state.mission.variants;
    require(action.variant || variants.size() < mostVariants,
            Text::tr("A map holds at most %1 variants.").arg(mostVariants));
    const int id = action.variant ? state.mission.standing(*action.variant).id : static_cast<int>(variants.size()) + 1;
    Variant &variant = action.variant ? variants[id - 1] : variants.emplace_back(Variant{id});
    variant.name = cleanName(action.name.value_or(variant.name));
    variant.coordinates = cleanName(action.coordinates.value_or(variant.coordinates));
    require(!variant.name.isEmpty(), Text::tr("Write a name first."));
    for (const Variant &other : std::as_const(variants))
        require(other.id == id || !sameWords(other.name, variant.name),
                Text::tr("The map already has “%1”.").arg(other.name));
    play.tell(action.variant ? Weight::Bookkeeping : Weight::Story,
              action.variant ? "variant.changed" : "variant.added", {{"variant", variant.name}});
}

struct BreakSynch {
    Ref from;
    Ref to;
    GLOVEBOX_FIELDS(from, to)
};

void breakSynch(const BreakSynch &action, State &state, Play &play) {
    requireNoChoice(state);
    const Variant from = state.mission.variant(action.from);
    const Variant to = state.mission.variant(action.to);
    require(state.mission.holes.removeIf([&](const SynchHole &each) { return each.joins(from.id, to.id); }) > 0,
            Text::tr("Those two have no synch hole."));
    play.tell("synch.broken", {{"from", from.name}, {"to", to.name}});
    punchOutStranded(state, play);
}

void sufferCollapse(const Variant &variant, int nativeLoss, Shifter &shifter, State &state, Play &play) {
    const QJsonObject who{{"who", named(shifter, play.table)}};
    Whereabouts &where = state.mission.move(shifter.id);
    const bool caught = where.body == variant.id;
    for (int *place : {&where.body, &where.shiftbox, &where.reno})
        if (*place == variant.id)
            *place = nexus;
    int loss = 0;
    if (caught) {
        where.punchedOut = false;
        play.tell("collapse.caught", who);
        leaveHost(shifter.id, state, play);
        loss += play.house()[house::largeChange];
    }
    if (sameWords(shifter.details.value("variant"), variant.name)) {
        play.tell("collapse.native", who);
        loss += nativeLoss;
    }
    changeStability(-loss, shifter, state, play);
}

struct Collapse {
    Ref variant;
    std::optional<int> loss; ///< For those born there.
    GLOVEBOX_FIELDS(variant, loss)
};

void collapse(const Collapse &action, State &state, Play &play) {
    requireNoChoice(state);
    Mission &mission = state.mission;
    const Variant variant = mission.standing(action.variant);
    require(variant.id != nexus, Text::tr("Nexus can be weakened, but it stays on the map."));
    const int loss = action.loss.value_or(play.house()[house::largeChange]);
    requireWithin(loss, 0, mostForNaturalVariant, Text::tr("The loss for a natural variant"));
    mission.variants[variant.id - 1].collapsed = true;
    mission.holes.removeIf([&](const SynchHole &each) { return each.from == variant.id || each.to == variant.id; });
    play.tell(Weight::Headline, "variant.collapsed", {{"variant", variant.name}});
    endLockouts(state, play, [&](const Lockout &each) { return each.variant == variant.id; });
    for (Shifter &shifter : state.characters)
        if (shifter.status == Status::Ready)
            sufferCollapse(variant, loss, shifter, state, play);
    punchOutStranded(state, play);
}

void punchOutByChoice(const ForCharacter &action, State &state, Play &play) {
    const Shifter &shifter = hostedShifter(action.character, state, play);
    limitToUnlocked(shifter, state.mission, play);
    punchOut(shifter, "punched-out", state, play);
}

void returnToBody(const ForCharacter &action, State &state, Play &play) {
    const Shifter &shifter = actingShifter(action.character, state, play);
    Whereabouts &where = state.mission.move(shifter.id);
    require(std::exchange(where.punchedOut, false), Text::tr("%1 has not punched out.").arg(shifter.name));
    play.tell("returned", {{"who", named(shifter, play.table)}, {"variant", state.mission.variant({where.body}).name}});
}

void killHost(const ForCharacter &action, State &state, Play &play) {
    const Shifter &shifter = hostedShifter(action.character, state, play);
    const QString host = std::exchange(state.mission.move(shifter.id).host, {});
    require(!host.isEmpty(), Text::tr("%1 is between hosts.").arg(shifter.name));
    play.tell(Weight::Headline, "host.killed", {{"who", named(shifter, play.table)}, {"name", host}});
    releaseLockouts(shifter.id, state, play);
    if (!state.mission.isLockedOut(shifter.id))
        punchOut(shifter, "punched-out", state, play);
}

struct Scroll {
    Ref character;
    QString coordinates;
    GLOVEBOX_FIELDS(character, coordinates)
};

void scroll(const Scroll &action, State &state, Play &play) {
    const Shifter &shifter = hostedShifter(action.character, state, play);
    limitToShiftbox(shifter, Ability::Scrolling, play);
    const Whereabouts where = state.mission.where(shifter.id);
    require(!where.host.isEmpty(), Text::tr("%1 is between hosts.").arg(shifter.name));
    Variant &variant = state.mission.variants[where.hostedIn - 1];
    variant.coordinates = cleanName(action.coordinates);
    require(!variant.coordinates.isEmpty(), Text::tr("Say how far forward."));
    play.tell(Weight::Headline, "done.scrolling",
              {{"who", named(shifter, play.table)}, {"to", variant.name}, {"name", variant.coordinates}});
}

void stack(const StackItem &action, State &state, Play &play) {
    Mission &mission = state.mission;
    const QString name = cleanName(action.name);
    require(!name.isEmpty(), Text::tr("Write a name first."));
    requireRoom(mission.stack.size());
    for (const StackItem &item : std::as_const(mission.stack))
        require(!sameWords(item.name, name), Text::tr("The Stack already has “%1”.").arg(item.name));
    if (action.recorded) {
        const auto inTouch = [&](const Whereabouts &each) {
            return each.variant() != nexus && mission.linked(each.variant(), nexus, true);
        };
        play.limit(findIf(mission.team, inTouch) != nullptr, "stack",
                   Text::tr("To record a find, a Shifter in the field needs a tack line to Nexus."));
    } else {
        play.limit(stackPlacesUsed(mission) < stackPlaces(state, play.table), "stack",
                   Text::tr("The Stack is full: it has %1 places for each member of the team.").arg(stackPlacesEach));
    }
    mission.stack.append({name, action.recorded});
    play.tell(action.recorded ? Weight::Story : Weight::Detail, action.recorded ? "stack.recorded" : "stack.packed",
              {{"name", name}});
}

void unstack(const Named &action, State &state, Play &play) {
    require(state.mission.stack.removeIf([&](const StackItem &each) { return sameWords(each.name, action.name); }) > 0,
            Text::tr("The Stack has no “%1”.").arg(excerpt(action.name)));
    play.tell(Weight::Detail, "stack.removed", {{"name", cleanName(action.name)}});
}

} // namespace

void releaseLockouts(int by, State &state, Play &play) {
    endLockouts(state, play, [by](const Lockout &each) { return each.by == by; });
}

void leaveHost(int character, State &state, Play &play) {
    endLockouts(state, play,
                [character](const Lockout &each) { return each.by == character || each.target == character; });
    Whereabouts &where = state.mission.move(character);
    where.hostedIn = 0;
    where.host.clear();
}

void punchOutStranded(State &state, Play &play) {
    for (const Shifter &shifter : std::as_const(state.characters))
        if (const Whereabouts where = state.mission.where(shifter.id);
            !state.mission.linked(where.body, where.variant()))
            punchOut(shifter, "punched-out.forced", state, play);
}

int stackPlaces(const State &state, const Table &table) {
    return stackPlacesEach * static_cast<int>(std::ranges::count_if(state.characters, [&](const Shifter &each) {
               return each.status == Status::Ready && !isExtra(each, table);
           }));
}

int stackPlacesUsed(const Mission &mission) {
    return static_cast<int>(std::ranges::count(mission.stack, false, &StackItem::recorded));
}

void Rules::requireFree(const Shifter &shifter, const State &state) {
    if (state.hand && (state.hand->character == shifter.id || state.hand->aim.target == shifter.id))
        requireNoChoice(state);
    const Whereabouts where = state.mission.where(shifter.id);
    require(where.body == nexus && where.hostedIn == 0,
            Text::tr("%1 is out on a mission. Bring them back to Nexus first.").arg(shifter.name));
}

void addMissionActions(Actions &actions) {
    actions.add("start-mission", startMission);
    actions.add("set-variant", setVariant);
    actions.add("break-synch", breakSynch);
    actions.add("collapse", collapse);
    actions.add("punch-out", punchOutByChoice);
    actions.add("return-to-body", returnToBody);
    actions.add("kill-host", killHost);
    actions.add("scroll", scroll);
    actions.add("stack", stack);
    actions.add("unstack", unstack);
}

} // namespace glovebox::shifter
