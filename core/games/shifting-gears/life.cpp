#include "core/games/shifting-gears/life.h"

#include "core/games/shifting-gears/house.h"
#include "core/model/lookup.h"

namespace glovebox::shifting_gears {

int Life::troubleTotal() const {
    int total = 0;
    for (const Hand &hand : hands)
        total += hand.held + hand.staked;
    return total;
}

int Life::troubleIn(int whichRound) const {
    return whichRound >= rounds ? troubleTotal() : (troubleTotal() * whichRound + rounds - 1) / rounds;
}

int Life::stakeRoom() const {
    return std::max(0, troubleIn(round + 1) - trouble.pool);
}

int Life::buyOffPrice(const HouseRules &rules) const {
    return pointsShort * rules[house::buyOffPrice];
}

int winningGain(Resource resource, const HouseRules &rules) {
    return resource != Resource::Car || rules.isOn(house::lifeRaisesCar) ? rules[house::lifeGain] : 0;
}

Hand &Life::handOf(int seat) {
    if (Hand *hand = findIf(hands, [seat](const Hand &each) { return each.seat == seat; }))
        return *hand;
    return hands.emplace_back(Hand{seat});
}

void Life::stake(Hand &hand, int dice) {
    hand.held -= dice;
    hand.staked += dice;
    trouble.pool += dice;
}

int Life::fillShortfall() {
    const int wanted = stakeRoom();
    while (stakeRoom() > 0) {
        Hand &hand = hands[nextToFill++ % hands.size()];
        stake(hand, std::min(hand.held, 1));
    }
    return wanted;
}

int Life::deal(int dice, const QList<int> &seats, int lastServed) {
    for (const int seat : seats)
        handOf(seat);
    for (int die = 0; die < dice; ++die) {
        const auto next = std::ranges::upper_bound(seats, lastServed);
        lastServed = next == seats.end() ? seats.first() : *next;
        ++handOf(lastServed).held;
    }
    return lastServed;
}

} // namespace glovebox::shifting_gears
