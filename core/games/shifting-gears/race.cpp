#include "core/games/shifting-gears/race.h"

#include "core/games/shifting-gears/house.h"
#include "core/model/lookup.h"

namespace glovebox::shifting_gears {
namespace {

int prizeFor(int place) {
    constexpr std::array prizes{12, 6, 3};
    return place <= std::ssize(prizes) ? prizes.at(static_cast<std::size_t>(place) - 1) : 1;
}

QList<Side> byPoints(QList<Side> sides) {
    std::ranges::stable_sort(sides, [](const Side &a, const Side &b) { return a.points() > b.points(); });
    return sides;
}

} // namespace

Finish Finish::standard(RaceKind kind, const HouseRules &rules) {
    if (kind == RaceKind::Highway)
        return {kind, rules[house::roadLength], 4};
    return {kind, kind == RaceKind::Long ? 6 : 3, 0};
}

bool Race::has(int racer) const {
    return findIf(sides, [racer](const Side &side) { return side.racer == racer; }) != nullptr &&
           !droppedOut.contains(racer);
}

Side &Race::sideOf(const Racer &racer) {
    require(has(racer.id), Text::tr("%1 is not in this race.").arg(racer.name));
    return *findIf(sides, [&](const Side &side) { return side.racer == racer.id; });
}

QList<Side> Race::running() const {
    QList<Side> still = sides;
    still.removeIf([this](const Side &side) { return droppedOut.contains(side.racer); });
    return still;
}

QList<int> Race::leaders() const {
    const QList<Side> order = byPoints(running());
    QList<int> ahead;
    for (const Side &side : order)
        if (side.points() == order.first().points())
            ahead.append(side.racer);
    return ahead;
}

bool Race::isAtTheLine() const {
    const QList<Side> order = byPoints(running());
    return round >= finish.rounds ||
           (finish.lead > 0 && order.size() > 1 && order[0].points() - order[1].points() >= finish.lead);
}

int Race::nextRoundDice(int racer, int pool, const HouseRules &rules) const {
    const auto hits = std::ranges::count_if(complications, [&](const Complication &each) {
        return each.round == round + 1 && (each.against == 0 || each.against == racer);
    });
    const int lost =
        std::min(static_cast<int>(hits), rules[house::complicationsCounted]) * rules[house::complicationDice];
    return std::max(pool - lost, std::min(pool, rules[house::smallestPool]));
}

QList<Placing> Race::placings(int winner, const HouseRules &rules) const {
    const bool pays = number == 1 || rules.isOn(house::everyRacePays);
    QList<Side> others = byPoints(running());
    others.removeIf([winner](const Side &side) { return side.racer == winner; });

    QList<Placing> result{{winner, 1, pays ? prizeFor(1) : 0}};
    for (qsizetype index = 0; index < others.size(); ++index) {
        const bool shares = index > 0 && others[index].points() == others[index - 1].points();
        const int place = shares ? result.constLast().place : static_cast<int>(index) + 2;
        result.append({others[index].racer, place, pays ? prizeFor(place) : 0});
    }
    for (const int racer : droppedOut)
        result.append({racer, 0, pays ? rules[house::dropOutPrize] : 0});
    return result;
}

int photoScore(const Faces &faces, bool allSingleDice) {
    return allSingleDice ? bestMatch(faces).face : bestMatch(faces).size;
}

} // namespace glovebox::shifting_gears
