// What each Shifting ability needs of the map, and what it does to it.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

bool hasHole(const Mission &mission, const Aim &aim) {
    return findIf(mission.holes, [&](const SynchHole &each) { return each.joins(aim.from, aim.to); }) != nullptr;
}

void requireTwoEnds(const Aim &aim) {
    require(aim.from != aim.to, Text::tr("It takes two different variants."));
}

void limitToLinked(int from, int to, const Mission &mission, Play &play) {
    play.limit(mission.linked(from, to), "synched",
               Text::tr("%1 is not synched to %2, directly or through others.")
                   .arg(mission.variant({to}).name, mission.variant({from}).name));
}

void requirePresent(const Shifter &shifter, const Mission &mission) {
    require(!mission.where(shifter.id).punchedOut,
            Text::tr("%1 is punched out, and is in no variant.").arg(shifter.name));
}

void limitSynching(const Aim &aim, int here, const Mission &mission, Play &play) {
    requireTwoEnds(aim);
    require(!hasHole(mission, aim), Text::tr("Two variants can have only one synch hole between them."));
    play.limit(mission.linked(here, aim.from) || mission.linked(here, aim.to), "synched",
               Text::tr("One end must be the Shifter's own variant, or be linked to it."));
}

void limitTacking(const Aim &aim, int here, const Mission &mission, Play &play) {
    requireTwoEnds(aim);
    require(hasHole(mission, aim), Text::tr("A tack line runs through a synch hole, and these two have none."));
    for (const SynchHole &hole : mission.holes)
        require(!hole.tacked || !hole.joins(aim.from, aim.to), Text::tr("That line is tacked already."));
    limitToLinked(here, aim.from, mission, play);
}

void limitSplicing(const Aim &aim, const Whereabouts &where, const Mission &mission, Play &play) {
    requireTwoEnds(aim);
    limitToLinked(aim.from, aim.to, mission, play);
    limitToLinked(where.variant(), aim.to, mission, play);
    if (aim.cargo == Cargo::Self)
        require(where.hostedIn == 0 && !where.punchedOut, Text::tr("Go back to your own body before you splice it."));
    if (aim.cargo != Cargo::Item)
        return;
    require(!aim.name.isEmpty(), Text::tr("Name what is spliced."));
    const bool stacked =
        findIf(mission.stack, [&](const StackItem &each) { return sameWords(each.name, aim.name); }) != nullptr;
    play.limit(aim.from != nexus || stacked, "stack", Text::tr("Nexus sends only what is in the Stack."));
}

void limitHosting(const Aim &aim, const Whereabouts &where, const Mission &mission, Play &play) {
    limitToLinked(where.body, aim.to, mission, play);
    require(!aim.name.isEmpty(), Text::tr("Name the host."));
    for (const Whereabouts &other : mission.team)
        require(other.hostedIn != aim.to || !sameWords(other.host, aim.name),
                Text::tr("A host holds only one Shifter."));
}

void requireLockable(const Aim &aim, const Shifter &shifter, const State &state, const Table &table) {
    require(aim.target != 0 && aim.target != shifter.id, Text::tr("A lockout is laid on another Shifter."));
    const Shifter &target = characterIn(state.characters, {aim.target});
    requireInPlay(target, table);
    require(!target.isDeleted(), Text::tr("%1 has been deleted.").arg(target.name));
    requirePresent(shifter, state.mission);
    requirePresent(target, state.mission);
    require(state.mission.where(target.id).variant() == aim.to, Text::tr("Both Shifters must be in the same variant."));
    require(!state.mission.isLockedOut(target.id), Text::tr("%1 is locked out already.").arg(target.name));
}

bool reachesOut(const Aim &aim, int here) {
    return aim.ability == Ability::Synching || aim.ability == Ability::Tacking || aim.ability == Ability::Splicing ||
           aim.to != here;
}

void travel(int character, int to, State &state, Play &play) {
    leaveHost(character, state, play);
    Whereabouts &where = state.mission.move(character);
    // A RENO in the pocket goes along.
    if (where.reno == where.body)
        where.reno = to;
    where.body = to;
}

void splice(const Aim &aim, int character, State &state, Play &play) {
    if (aim.cargo == Cargo::Self)
        travel(character, aim.to, state, play);
    else if (aim.cargo == Cargo::Reno)
        state.mission.move(character).reno = aim.to;
    else if (aim.cargo == Cargo::Shiftbox)
        state.mission.move(character).shiftbox = aim.to;
}

void host(const Aim &aim, const Shifter &shifter, State &state, Play &play) {
    Mission &mission = state.mission;
    if (mission.where(shifter.id).variant() == aim.to)
        releaseLockouts(shifter.id, state, play);
    else
        leaveHost(shifter.id, state, play);
    Whereabouts &where = mission.move(shifter.id);
    where.hostedIn = aim.to;
    where.host = aim.name;
    where.punchedOut = false;
    for (const Lockout &lockout : std::as_const(mission.lockouts))
        if (lockout.target == shifter.id)
            play.tell("lockout.traced", {{"who", named(characterIn(state.characters, {lockout.by}), play.table)},
                                         {"other", named(shifter, play.table)},
                                         {"variant", mission.variant({where.body}).name}});
}

void countVisit(int &visits) {
    visits = std::min(visits + 1, mostVisits);
}

} // namespace

int usualDifficulty(Ability ability) {
    if (ability == Ability::Lashing)
        return -2;
    return ability == Ability::Tacking || ability == Ability::Splicing || ability == Ability::Hosting ? -1 : 0;
}

bool powers(Shiftbox shiftbox, Ability ability) {
    switch (ability) {
    case Ability::Hosting:
        return shiftbox == Shiftbox::Marauder || shiftbox == Shiftbox::Tempest;
    case Ability::Lockout:
        return shiftbox == Shiftbox::Stonewall || shiftbox == Shiftbox::Tempest;
    case Ability::Lashing:
        return shiftbox == Shiftbox::Destiny || shiftbox == Shiftbox::Tempest;
    case Ability::Scrolling:
        return shiftbox != Shiftbox::Stonewall;
    default:
        return false;
    }
}

bool canUse(const Shifter &shifter, Ability ability) {
    // A Tempest has every Power, so what it doesn't power is a Talent.
    return !powers(Shiftbox::Tempest, ability) || (shifter.shiftbox && powers(*shifter.shiftbox, ability));
}

void limitToShiftbox(const Shifter &shifter, Ability ability, Play &play) {
    QStringList boxes;
    for (const Shiftbox box : {Shiftbox::Marauder, Shiftbox::Stonewall, Shiftbox::Destiny, Shiftbox::Tempest})
        if (powers(box, ability))
            boxes.append(worded(keyOf(box)));
    play.limit(canUse(shifter, ability), "shiftbox",
               Text::tr("%1 needs one of these shiftboxes: %2.").arg(worded(keyOf(ability)), boxes.join(", ")));
}

void limitToUnlocked(const Shifter &shifter, const Mission &mission, Play &play) {
    play.limit(!mission.isLockedOut(shifter.id), "lockout",
               Text::tr("%1 is locked out, and can't reach any other variant.").arg(shifter.name));
}

void limitAbility(const Aim &aim, const Shifter &shifter, const State &state, Play &play) {
    const Mission &mission = state.mission;
    const Whereabouts where = mission.where(shifter.id);
    const Ability ability = aim.ability.value_or(Ability::Focusing);
    limitToShiftbox(shifter, ability, play);
    if (reachesOut(aim, where.variant()))
        limitToUnlocked(shifter, mission, play);
    switch (ability) {
    case Ability::Synching:
        return limitSynching(aim, where.variant(), mission, play);
    case Ability::Tacking:
        return limitTacking(aim, where.variant(), mission, play);
    case Ability::Splicing:
        return limitSplicing(aim, where, mission, play);
    case Ability::Hosting:
        return limitHosting(aim, where, mission, play);
    case Ability::Lockout:
        return requireLockable(aim, shifter, state, play.table);
    case Ability::Lashing:
        return requirePresent(shifter, mission);
    case Ability::Sliding:
        require(where.isSpliced(), Text::tr("Only a Shifter who has spliced into a variant can slide."));
        require(aim.to != where.body, Text::tr("It takes two different variants."));
        return play.limit(aim.to != nexus, "defences", Text::tr("Nexus is defended: splice back to it."));
    default:
        return;
    }
}

void carryOut(const Aim &aim, const Shifter &shifter, State &state, Play &play) {
    Mission &mission = state.mission;
    const Ability ability = aim.ability.value_or(Ability::Focusing);
    const Variant to = mission.variant({aim.to});
    QJsonObject args{{"who", named(shifter, play.table)},
                     {"from", mission.variant({aim.from}).name},
                     {"to", to.name},
                     {"name", aim.name}};
    if (ability == Ability::Lockout)
        args["other"] = named(characterIn(state.characters, {aim.target}), play.table);
    play.tell(ability == Ability::Focusing ? Weight::Story : Weight::Headline,
              "done." + keyOf(ability) + (ability == Ability::Splicing ? '.' + keyOf(aim.cargo) : QString()), args);

    switch (ability) {
    case Ability::Focusing:
        mission.move(shifter.id).focused = true;
        return;
    case Ability::Synching:
        mission.holes.append({aim.from, aim.to});
        return countVisit(mission.synchs[to.spot()]);
    case Ability::Tacking:
        for (SynchHole &hole : mission.holes)
            hole.tacked = hole.tacked || hole.joins(aim.from, aim.to);
        return;
    case Ability::Splicing:
        return splice(aim, shifter.id, state, play);
    case Ability::Hosting:
        return host(aim, shifter, state, play);
    case Ability::Lockout:
        return mission.lockouts.append({shifter.id, aim.target, aim.to});
    case Ability::Lashing:
        if (aim.afresh)
            mission.lashes.remove(to.spot());
        return countVisit(mission.lashes[to.spot()]);
    case Ability::Sliding:
        return travel(shifter.id, aim.to, state, play);
    case Ability::Scrolling:
        return;
    }
}

} // namespace glovebox::shifter
