#include "core/model/lookup.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

namespace glovebox {
namespace {

QList<Seat> seatsInUse(const Table &table) {
    QList<Seat> seats = table.seats;
    seats.removeIf([](const Seat &seat) { return seat.presence == Presence::Left; });
    return seats;
}

QString freeName(const QString &typed, const Table &table, int forSeat) {
    QString name = cleanName(typed);
    require(!name.isEmpty(), Text::tr("A player needs a name."));
    for (const Seat &seat : table.seats)
        require(seat.id == forSeat || !sameWords(seat.name, name),
                Text::tr("This campaign already has a player called %1.").arg(seat.name));
    return name;
}

/// A colour that nobody at the table has, which also proves that there is a free chair.
int freeColour(const Play &play, int preferred, bool gm) {
    QList<Seat> seats = seatsInUse(play.table);
    const bool hasGm = seats.removeIf([](const Seat &seat) { return seat.gm; }) > 0;
    if (gm) {
        require(play.game.hasGm, Text::tr("%1 has no GM.").arg(play.game.title));
        require(!hasGm, Text::tr("The table has a GM already."));
        return Seat::gmColour;
    }
    require(seats.size() < play.game.mostPlayers,
            Text::tr("%1 seats at most %2 players.").arg(play.game.title).arg(play.game.mostPlayers));
    const auto isTaken = [&](int colour) {
        return findIf(seats, [colour](const Seat &seat) { return seat.colour == colour; }) != nullptr;
    };
    int colour = isTaken(preferred) ? 0 : preferred;
    while (isTaken(colour))
        ++colour;
    return colour;
}

struct Join {
    QString name;
    bool gm = false;
    GLOVEBOX_FIELDS(name, gm)
};

void join(const Join &action, Play &play) {
    requireRoom(play.table.seats.size());
    const Seat seat{play.table.newId(), freeName(action.name, play.table, 0), freeColour(play, 0, action.gm),
                    Presence::Present, action.gm};
    play.table.seats.append(seat);
    play.actAs(seat.id);
    play.tell("seat.joined", {{"player", said::player(seat)}});
    play.state.presenceChanged(seat, play);
}

struct RenamePlayer {
    Ref player;
    QString name;
    GLOVEBOX_FIELDS(player, name)
};

void renamePlayer(const RenamePlayer &action, Play &play) {
    Seat &seat = play.table.seat(action.player);
    const QString before = std::exchange(seat.name, freeName(action.name, play.table, seat.id));
    play.actAs(seat.id);
    play.record("seat.renamed", {{"before", before}, {"player", said::player(seat)}});
}

struct SetPresence {
    Ref player;
    Presence presence = Presence::Present;
    GLOVEBOX_FIELDS(player, presence)
};

void setPresence(const SetPresence &action, Play &play) {
    Seat &seat = play.table.seat(action.player);
    require(seat.presence != action.presence, Text::tr("That is how %1 is marked already.").arg(seat.name));
    if (seat.presence == Presence::Left)
        seat.colour = freeColour(play, seat.colour, seat.gm);
    seat.presence = action.presence;
    play.actAs(seat.id);
    play.tell("seat." + keyOf(seat.presence), {{"player", said::player(seat)}});
    play.state.presenceChanged(Seat(seat), play);
}

} // namespace

void addSeatActions(SharedActions &actions) {
    actions.add("join", join);
    actions.add("rename-player", renamePlayer);
    actions.add("set-presence", setPresence);
}

} // namespace glovebox
