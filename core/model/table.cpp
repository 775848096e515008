#include "core/model/table.h"

#include "core/model/lookup.h"

namespace glovebox {
namespace {

QString unknownPlayer() {
    return Text::tr("No player “%1” sits at this table.");
}

} // namespace

Seat &Table::seat(const Ref &ref) {
    return lookUp(seats, ref, unknownPlayer());
}

const Seat &Table::seat(const Ref &ref) const {
    return lookUp(seats, ref, unknownPlayer());
}

QList<Seat> Table::presentSeats() const {
    QList<Seat> present = seats;
    present.removeIf([](const Seat &each) { return !each.isPresent(); });
    return present;
}

Scene &Table::scene() {
    Scene *current = findIf(scenes, [this](const Scene &each) { return each.number == currentScene; });
    if (current == nullptr)
        throw Refusal(Text::tr("No scene is in play."));
    return *current;
}

} // namespace glovebox
