#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

void checkCards(const Cards &cards, const QString &field) {
    for (const int card : cards) {
        checkField(card, 0, cardsInDeck - 1, field);
        checkField(static_cast<int>(cards.count(card)), 1, 1, field);
    }
}

void checkMission(const Mission &mission, const State &state) {
    const int variants = static_cast<int>(mission.variants.size());
    checkField(variants, 1, mostVariants, "variants");
    for (int id = nexus; id <= variants; ++id)
        checkField(mission.variants[id - 1].id, id, id, "id");
    for (const SynchHole &hole : mission.holes)
        for (const int id : {hole.from, hole.to})
            checkField(id, nexus, variants, "holes");
    for (const Whereabouts &each : mission.team)
        for (const int id : {each.body, each.shiftbox, each.reno, each.variant()})
            checkField(id, nexus, variants, "team");
    for (const Lockout &lockout : mission.lockouts)
        for (const int id : {lockout.by, lockout.target})
            characterIn(state.characters, {id});
    for (const int visits : mission.synchs.values() + mission.lashes.values())
        checkField(visits, 0, mostVisits, "visits");
}

} // namespace

int Shifter::pointsSpent() const {
    int spent = 0;
    for (const int level : shifting)
        spent += level;
    for (const Skill &skill : skills)
        spent += skill.level;
    return spent;
}

const Variant &Mission::variant(const Ref &ref) const {
    return lookUp(variants, ref, Text::tr("The map has no variant “%1”."));
}

const Variant &Mission::standing(const Ref &ref) const {
    const Variant &found = variant(ref);
    require(!found.collapsed, Text::tr("%1 has collapsed.").arg(found.name));
    return found;
}

Whereabouts Mission::where(int character) const {
    const Whereabouts *known = findIf(team, [&](const Whereabouts &each) { return each.character == character; });
    return known != nullptr ? *known : Whereabouts{character};
}

Whereabouts &Mission::move(int character) {
    if (Whereabouts *known = findIf(team, [&](const Whereabouts &each) { return each.character == character; }))
        return *known;
    return team.emplace_back(Whereabouts{character});
}

bool Mission::linked(int from, int to, bool tacked) const {
    QList<int> reached{from};
    for (qsizetype next = 0; next < reached.size(); ++next)
        for (const SynchHole &hole : holes) {
            const int beyond = hole.from == reached[next] ? hole.to : hole.from;
            if (hole.joins(reached[next], beyond) && (hole.tacked || !tacked) && !reached.contains(beyond))
                reached.append(beyond);
        }
    return reached.contains(to);
}

bool Mission::isLockedOut(int character) const {
    return findIf(lockouts, [&](const Lockout &each) { return each.target == character; }) != nullptr;
}

void Rules::check(const Shifter &shifter) {
    for (auto each = shifter.shifting.begin(); each != shifter.shifting.end(); ++each) {
        require(skilledAbilities().contains(each.key()), Text::tr("“shifting” holds a skill that the game lacks."));
        checkField(each.value(), 0, highestLevel, each.key());
    }
    for (const Skill &skill : shifter.skills)
        checkField(skill.level, 1, highestLevel, "level");
    checkField(shifter.stability, 0, fullStability, "stability");
}

void Rules::check(const State &state) {
    checkCards(state.deck, "deck");
    checkMission(state.mission, state);
    if (!state.hand)
        return;
    const Hand &hand = *state.hand;
    characterIn(state.characters, {hand.character});
    checkCards(hand.cards, "cards");
    checkField(static_cast<int>(hand.cards.size()), 1, 4, "cards");
    checkField(hand.kept.value_or(0), 0, cardsInDeck - 1, "kept");
    checkField(hand.number, 0, handNumbers, "number");
    checkField(hand.modifier, worstDifficulty - 2 * mostVisits, highestLevel, "modifier");
    for (const int id : {hand.aim.from, hand.aim.to})
        state.mission.variant({id});
}

} // namespace glovebox::shifter
