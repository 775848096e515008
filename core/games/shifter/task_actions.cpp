// A task in two steps: the draw, and the player's choice of card.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

int startOf(const Task &task, const Whereabouts &where, const Mission &mission) {
    const bool splicing = task.ability == Ability::Splicing;
    if (splicing && task.cargo == Cargo::Self)
        return where.body;
    if (splicing && task.cargo == Cargo::Shiftbox)
        return where.shiftbox;
    if (task.from)
        return mission.standing(*task.from).id;
    return splicing ? nexus : where.variant();
}

Aim aimOf(const Task &task, const Whereabouts &where, const State &state) {
    const Mission &mission = state.mission;
    const bool local =
        task.ability == Ability::Focusing || task.ability == Ability::Lockout || task.ability == Ability::Lashing;
    Aim aim{task.ability,
            startOf(task, where, mission),
            local || !task.to ? where.variant() : mission.standing(*task.to).id,
            task.target ? characterIn(state.characters, *task.target).id : 0,
            task.cargo.value_or(Cargo::Item),
            cleanName(task.name),
            task.afresh};
    // It is the far end of a synch that wears out, whichever way round the two were named.
    const bool backwards =
        !mission.linked(where.variant(), aim.from) || (aim.to == nexus && mission.linked(where.variant(), nexus));
    if (task.ability == Ability::Synching && backwards)
        std::swap(aim.from, aim.to);
    return aim;
}

int earlierVisits(const Aim &aim, const Whereabouts &where, const Mission &mission) {
    const QString spot = mission.variant({aim.to}).spot();
    if (aim.ability == Ability::Synching)
        return mission.synchs.value(spot);
    return aim.ability == Ability::Lashing && !aim.afresh && where.shiftbox != aim.to ? mission.lashes.value(spot) : 0;
}

Terms shiftingTerms(Ability ability, const Task &task, const Shifter &shifter, const State &state) {
    require(ability != Ability::Scrolling, Text::tr("Scrolling needs no task."));
    const Whereabouts where = state.mission.where(shifter.id);
    const Aim aim = aimOf(task, where, state);
    return {aim,
            {},
            shifter.shifting.value(keyOf(ability)),
            task.difficulty.value_or(usualDifficulty(ability)),
            -2 * earlierVisits(aim, where, state.mission),
            {"for.speciality"}};
}

Terms ordinaryTerms(const Task &task, const Shifter &shifter, const Table &table) {
    const Skill *known = findIf(shifter.skills, [&](const Skill &each) { return sameWords(each.name, task.skill); });
    require(known != nullptr || !task.family.isEmpty(),
            Text::tr("That skill is not on the sheet, so name its family."));
    const Skill skill =
        known != nullptr ? *known : Skill{cleanName(task.skill), listsOf(table).row("families", task.family).id};
    return {{.name = skill.name},
            skill.family,
            skill.level,
            task.difficulty.value_or(0),
            0,
            skill.family == shifter.speciality ? QStringList{"for.speciality"} : QStringList()};
}

void limitComputer(const Terms &terms, const Whereabouts &where, const Mission &mission, Play &play) {
    play.limit(listsOf(play.table).find("families", terms.family).value_or(HouseRow()).cells.value("computer") ==
                   "helps",
               "computer", Text::tr("The Nexus computer can't help with this family of skills."));
    play.limit(where.reno == where.variant() || where.variant() == nexus, "computer",
               Text::tr("The Nexus computer needs a RENO. Splice one in."));
    play.limit(mission.linked(where.variant(), nexus, true), "computer",
               Text::tr("The Nexus computer needs a tack line to Nexus."));
}

Cards deal(int count, const Cards &typed, Cards &deck, Play &play) {
    require(typed.isEmpty() || typed.size() == count, Text::tr("This task draws %n card(s).", nullptr, count));
    Cards waiting = typed;
    // Across a reshuffle, real cards may be typed in any order.
    std::ranges::stable_partition(waiting, [&](int card) { return deck.contains(card); });
    Cards hand;
    while (hand.size() < count) {
        if (deck.isEmpty()) {
            deck = deckWithout(hand);
            play.tell(Weight::Detail, "deck.shuffled");
        }
        const int card = waiting.isEmpty() ? deck.at(play.pick(static_cast<int>(deck.size()))) : waiting.takeFirst();
        play.limit(deck.removeOne(card), "deck",
                   Text::tr("%1 has been drawn since the last shuffle.").arg(cardName(card)));
        hand.append(card);
    }
    return typed.isEmpty() ? hand : typed;
}

/// In words, since some fonts draw the black suits as pictures that vanish on a dark page.
QJsonValue skillSaid(const Aim &aim) {
    return aim.ability ? QJsonValue(said::phrase(keyOf(*aim.ability))) : QJsonValue(aim.name);
}

void settle(int card, Hand &hand, State &state, Play &play) {
    Shifter &shifter = actingCharacter(state.characters, {hand.character}, play);
    hand.kept = card;
    const int result = Scoring{listsOf(play.table).rows("card-values"), hand.modifier, hand.computer}.result(card);
    const QJsonObject args{{"who", named(shifter, play.table)},
                           {"card", cardSaid(card)},
                           {"what", skillSaid(hand.aim)},
                           {"result", numberText(result)}};
    if (!hand.aim.ability)
        return play.tell("task." + verdictOf(result, hand.aim, shifter.stability), args);
    play.tell("task.shifted", args);
    changeStability(-stabilityLoss(result), shifter, state, play);
    if (!shifter.isDeleted())
        carryOut(hand.aim, shifter, state, play);
}

void draw(const Task &action, State &state, Play &play) {
    const Shifter shifter = actingShifter(action.character, state, play);
    const Terms terms = termsOf(action, state, play.table);
    if (action.ability) {
        const int usual = usualDifficulty(*action.ability);
        play.limit(terms.difficulty <= usual, "difficulty",
                   Text::tr("This ability's Difficulty is %1 or worse.").arg(numberText(usual)));
        limitAbility(terms.aim, shifter, state, play);
    }
    if (action.computer)
        limitComputer(terms, state.mission.where(shifter.id), state.mission, play);

    const Cards cards = deal(terms.cards(), parseCards(action.cards), state.deck, play);
    state.mission.move(shifter.id).focused = false;
    QJsonArray names;
    for (const int card : cards)
        names.append(cardSaid(card));
    play.tell(Weight::Detail, "task.drawn",
              {{"who", named(shifter, play.table)},
               {"what", skillSaid(terms.aim)},
               {"cards", names},
               {"level", terms.level},
               {"difficulty", numberText(terms.difficulty + terms.wear)}});
    const int number = state.hand ? state.hand->number % handNumbers + 1 : 1;
    Hand &hand = state.hand.emplace(
        Hand{number, shifter.id, terms.aim, terms.modifier(), action.computer, shifter.stability, cards});
    if (cards.size() == 1)
        settle(cards.constFirst(), hand, state, play);
}

struct Keep {
    QString card; ///< Empty keeps the best.
    GLOVEBOX_FIELDS(card)
};

void keep(const Keep &action, State &state, Play &play) {
    if (!state.hand || state.hand->kept)
        throw Refusal(Text::tr("No cards are waiting for a choice."));
    Hand &hand = *state.hand;
    const Cards chosen = parseCards(action.card);
    const int card = chosen.value(
        0, Scoring{listsOf(play.table).rows("card-values"), hand.modifier, hand.computer}.best(hand.cards));
    require(chosen.size() <= 1 && hand.cards.contains(card), Text::tr("Keep one of the cards that were drawn."));
    settle(card, hand, state, play);
}

void shuffle(const NoFields & /*action*/, State &state, Play &play) {
    requireNoChoice(state);
    play.limit(state.deck.isEmpty(), "deck", Text::tr("The deck lasts until it runs out, or until a new mission."));
    state.deck = deckWithout({});
    play.tell("deck.shuffled");
}

} // namespace

const Shifter &actingShifter(const Ref &ref, const State &state, Play &play) {
    requireNoChoice(state);
    const Shifter &shifter = actingCharacter(state.characters, ref, play);
    requireInPlay(shifter, play.table);
    require(!shifter.isDeleted(), Text::tr("%1 has been deleted.").arg(shifter.name));
    return shifter;
}

Terms termsOf(const Task &task, const State &state, const Table &table) {
    const Shifter &shifter = characterIn(state.characters, task.character);
    require(task.ability.has_value() == task.skill.trimmed().isEmpty(),
            Text::tr("Name either a skill or a Shifting ability."));
    Terms terms =
        task.ability ? shiftingTerms(*task.ability, task, shifter, state) : ordinaryTerms(task, shifter, table);
    requireWithin(terms.difficulty, worstDifficulty, 0, Text::tr("A Difficulty"));
    if (state.mission.where(shifter.id).focused)
        terms.extraCards.append("for.focus");
    if (task.computer)
        terms.extraCards.append("for.computer");
    return terms;
}

QString verdictOf(int result, const Aim &aim, int stability) {
    if (aim.ability)
        return stabilityLoss(result) >= stability ? "deletion" : "success";
    if (result >= 8)
        return "impossible";
    if (result == 0)
        return "bare-success";
    return result > 0 ? "success" : "failure";
}

void Rules::sceneClosing(bool abandoned, State &state, Play & /*play*/) {
    if (!abandoned)
        requireNoChoice(state);
    else if (state.isChoosing())
        state.hand.reset();
}

void addTaskActions(Actions &actions) {
    actions.add("draw", draw);
    actions.add("keep", keep);
    actions.add("shuffle", shuffle);
}

} // namespace glovebox::shifter
