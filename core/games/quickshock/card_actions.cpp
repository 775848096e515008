// The hand of Injury and Shock cards.

#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

bool countsAs(const HouseRow &card, const QString &kind) {
    return card.cells["kind"] == kind || card.cells["kind"] == "combination";
}

struct ForCard {
    Ref character;
    QString card;
    GLOVEBOX_FIELDS(character, card)
};

void deal(const ForCard &action, State &state, Play &play) {
    Investigator &hero = characterIn(state.characters, action.character);
    requireInPlay(hero, play.table);
    requireBetweenBlows(hero, state);
    dealCard(action.card, hero, state, play);
}

void discard(const ForCard &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const QString card = hero.hand.contains(action.card) ? action.card : lists.row("cards", action.card).id;
    require(hero.hand.removeOne(card), Text::tr("%1 doesn't hold that card.").arg(displayName(hero, play.table)));
    play.tell("card.discarded", about(hero, play, {{"card", lists.said("cards", card)}}));
}

void leavePlay(Investigator &hero, State &state) {
    hero.status = Status::Retired;
    for (Fight &fight : state.fights) {
        fight.fighters.removeIf([&](const Fighter &each) { return each.character == hero.id && each.die == 0; });
        for (Fighter &fighter : fight.fighters)
            if (fighter.character == hero.id)
                fighter.owesToll = fighter.hasBenefit = false;
    }
}

} // namespace

QStringList modifiedBy(const HouseRow &card, const HouseLists &lists) {
    QStringList abilities;
    for (const QString &name : card.cells["applies"].split(',', Qt::SkipEmptyParts))
        if (const std::optional<HouseRow> ability = lists.find("generals", name.trimmed()))
            abilities.append(ability->id);
    return abilities;
}

int handModifier(const Investigator &hero, const QString &ability, const HouseLists &lists) {
    int sum = 0;
    for (const QString &id : hero.hand)
        if (const HouseRow card = lists.find("cards", id).value_or(HouseRow());
            modifiedBy(card, lists).contains(ability))
            sum += card.number("modifier");
    return sum;
}

int cardsHeld(const Investigator &hero, const QString &kind, const HouseLists &lists) {
    return static_cast<int>(std::ranges::count_if(
        hero.hand, [&](const QString &id) { return countsAs(lists.find("cards", id).value_or(HouseRow()), kind); }));
}

void dealCard(const QString &card, Investigator &hero, State &state, Play &play) {
    const HouseLists lists = listsOf(play.table);
    const HouseRow row = lists.row("cards", card);
    requireRoom(hero.hand.size());
    hero.hand.append(row.id);
    play.tell(Weight::Headline, "card.taken", about(hero, play, {{"card", lists.said("cards", row.id)}}));
    if (row.cells["flags"].contains("nonlethal"))
        return;
    for (const char *kind : {"injury", "shock"})
        if (countsAs(row, kind) && cardsHeld(hero, kind, lists) >= cardLimit(play.house())) {
            leavePlay(hero, state);
            play.tell(Weight::Headline, QString("final.") + kind, about(hero, play));
            return;
        }
}

void addCardActions(Actions &actions) {
    actions.add("deal-card", deal);
    actions.add("discard-card", discard);
}

} // namespace glovebox::quickshock
