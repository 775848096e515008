#include "core/model/table.h"

#include "core/model/line.h"
#include "core/model/lookup.h"

namespace glovebox {
namespace {

QString unknownPlayer() {
    return Text::tr("No player “%1” sits at this table.");
}

} // namespace

bool Bookkeeping::isAfterABreak(const QDateTime &now) const {
    constexpr qint64 secondsBetweenEvenings = qint64{6} * 60 * 60;
    const QDateTime last = QDateTime::fromString(lastPlayed, Qt::ISODate);
    return !last.isValid() || last.secsTo(now) > secondsBetweenEvenings;
}

int Table::section() const {
    return currentScene != 0 ? story::sectionOfScene(currentScene) : story::sectionOfScene(bookkeeping.lastScene) + 1;
}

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

int Table::colourOf(int seat) const {
    const Seat *found = findIf(seats, [seat](const Seat &each) { return each.id == seat; });
    return found != nullptr ? found->colour : -1;
}

Scene &Table::scene() {
    Scene *current = findIf(scenes, [this](const Scene &each) { return each.number == currentScene; });
    if (current == nullptr)
        throw Refusal(Text::tr("No scene is in play."));
    return *current;
}

} // namespace glovebox
