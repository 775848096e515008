#pragma once

#include "core/model/house_list.h"

#include <QDateTime>

namespace glovebox {

enum class Presence { Present, Absent, Left };
GLOVEBOX_ENUM(Presence, "present", "absent", "left")

/// A person at the table, who may play several characters over time.
struct Seat {
    int id = 0;
    QString name;
    int colour = 0; ///< A position in the theme's seat colours.
    Presence presence = Presence::Present;
    bool gm = false;
    GLOVEBOX_FIELDS(id, name, colour, presence, gm)

    static constexpr int gmColour = 8;

    bool isPresent() const { return presence == Presence::Present; }
};

/// What every game knows about a scene. A game keeps the rest under the same number.
struct Scene {
    int number = 0;
    QString kind;
    int lead = 0; ///< The character in the spotlight, if there is one.
    QString place = {};
    QString time = {};
    bool flashback = false;
    int evening = 0;
    int winner = 0; ///< The character who won it, if it was a contest.
    GLOVEBOX_FIELDS(number, kind, lead, place, time, flashback, evening, winner)
};

/// A line never enters the story; a veil may happen off screen.
enum class BoundaryKind { Line, Veil };
GLOVEBOX_ENUM(BoundaryKind, "line", "veil")

struct Boundary {
    int id = 0;
    BoundaryKind kind = BoundaryKind::Line;
    QString name;
    GLOVEBOX_FIELDS(id, kind, name)
};

/// A prompt that the table added to one of the game's lists of ideas.
struct OwnIdea {
    int id = 0;
    QString topic;
    QString name;
    GLOVEBOX_FIELDS(id, topic, name)
};

/// Counters and clocks. They are no part of the state of play, so `show` leaves them out.
struct Bookkeeping {
    int lastId = 0;
    int lastScene = 0;
    int scenesEnded = 0;
    int evening = 0;
    QString lastPlayed;
    GLOVEBOX_FIELDS(lastId, lastScene, scenesEnded, evening, lastPlayed)

    /// Whether the next play starts a new evening.
    bool isAfterABreak(const QDateTime &now) const;
};

/// The state that all games share.
struct Table {
    QString game;
    QString title;
    QList<Seat> seats;
    QList<Scene> scenes; ///< The scene in play and the parked ones.
    int currentScene = 0;
    bool ended = false;
    QMap<QString, int> houseRules;
    QMap<QString, QList<HouseRow>> houseLists;
    QList<Boundary> boundaries;
    QList<OwnIdea> ownIdeas;
    Bookkeeping bookkeeping;
    GLOVEBOX_FIELDS(game, title, seats, scenes, currentScene, ended, houseRules, houseLists, boundaries, ownIdeas,
                    bookkeeping)

    int newId() { return ++bookkeeping.lastId; }

    Seat &seat(const Ref &ref);
    const Seat &seat(const Ref &ref) const;
    QList<Seat> presentSeats() const;
    /// -1 for what is no seat's.
    int colourOf(int seat) const;

    /// The scene in play, or a refusal.
    Scene &scene();
    /// The section of the story now being written.
    int section() const;
};

} // namespace glovebox
