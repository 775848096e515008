#include "core/games/shifting-gears/state.h"

#include "core/model/lookup.h"

namespace glovebox::shifting_gears {
namespace {

QString unknownRacer() {
    return Text::tr("There is no racer “%1”.");
}

template <class List> auto *inScene(List &list, int scene) {
    return findIf(list, [scene](const auto &each) { return each.scene == scene; });
}

} // namespace

Racer &State::racer(const Ref &ref) {
    return lookUp(racers, ref, unknownRacer());
}

const Racer &State::racer(const Ref &ref) const {
    return lookUp(racers, ref, unknownRacer());
}

const Racer *State::racerAt(int seat) const {
    return findIf(racers, [seat](const Racer &each) { return each.seat == seat && each.status == Status::Ready; });
}

QList<Racer> State::presentRacers(const Table &table) const {
    QList<Racer> present;
    for (const Seat &seat : table.presentSeats())
        if (const Racer *found = racerAt(seat.id))
            present.append(*found);
    return present;
}

Turn &State::turnOf(int seat) {
    if (Turn *turn = findIf(turns, [seat](const Turn &each) { return each.seat == seat; }))
        return *turn;
    return turns.emplace_back(Turn{seat});
}

Turn State::turnAt(int seat) const {
    const Turn *turn = findIf(turns, [seat](const Turn &each) { return each.seat == seat; });
    return turn != nullptr ? *turn : Turn{seat};
}

QList<Racer> State::waiting(const Table &table) const {
    QList<Racer> queue = presentRacers(table);
    // Each cycle starts one seat further on, so that the same player doesn't always go first.
    if (!queue.isEmpty() && cycle > 0)
        std::ranges::rotate(queue, queue.begin() + (cycle - 1) % queue.size());
    queue.removeIf([this](const Racer &each) { return turnAt(each.seat).owed == 0; });
    std::ranges::stable_sort(
        queue, [this](const Racer &a, const Racer &b) { return turnAt(a.seat).taken < turnAt(b.seat).taken; });
    return queue;
}

const Race *State::raceIn(int scene) const {
    return inScene(races, scene);
}

const Life *State::lifeIn(int scene) const {
    return inScene(lives, scene);
}

Race &State::race(const Table &table) {
    Race *found = inScene(races, table.currentScene);
    if (found == nullptr)
        throw Refusal(Text::tr("That belongs in a race scene, and none is in play."));
    return *found;
}

Life &State::life(const Table &table) {
    Life *found = inScene(lives, table.currentScene);
    if (found == nullptr)
        throw Refusal(Text::tr("That belongs in a real life scene, and none is in play."));
    return *found;
}

} // namespace glovebox::shifting_gears
