#pragma once

#include "core/games/shifter/cards.h"
#include "core/model/character.h"

namespace glovebox::shifter {

constexpr int fullStability = 100;
constexpr int ghostStability = 5;
constexpr int mostForNaturalVariant = 50;
constexpr int stackPlacesEach = 5;
constexpr int highestLevel = 10;
constexpr int worstDifficulty = -30;
constexpr int mostVisits = 100;
constexpr int mostVariants = 12;
/// The id of the variant that every map starts with.
constexpr int nexus = 1;

enum class Ability { Focusing, Synching, Tacking, Splicing, Hosting, Lockout, Lashing, Sliding, Scrolling };
GLOVEBOX_ENUM(Ability, "focusing", "synching", "tacking", "splicing", "hosting", "lockout", "lashing", "sliding",
              "scrolling")

enum class Shiftbox { Marauder, Stonewall, Destiny, Tempest };
GLOVEBOX_ENUM(Shiftbox, "marauder", "stonewall", "destiny", "tempest")

enum class Cargo { Item, Reno, Self, Shiftbox };
GLOVEBOX_ENUM(Cargo, "item", "reno", "self", "shiftbox")

struct Skill {
    QString name;
    QString family;
    int level = 0;
    GLOVEBOX_FIELDS(name, family, level)
};

struct Shifter : Character {
    QMap<QString, int> shifting = {}; ///< By the key of the ability.
    QList<Skill> skills = {};
    QString speciality = {};
    std::optional<Shiftbox> shiftbox = {};
    int stability = fullStability;
    bool returned = false; ///< From deletion.
    GLOVEBOX_FIELDS(id, seat, status, name, details, shifting, skills, speciality, shiftbox, stability, returned)

    bool isDeleted() const { return stability == 0; }
    bool isGhost() const { return !isDeleted() && (returned || stability <= ghostStability); }
    int pointsSpent() const;
};

struct Variant {
    int id = 0;
    QString name = {};
    QString coordinates = {};
    bool collapsed = false;
    GLOVEBOX_FIELDS(id, name, coordinates, collapsed)

    /// Variants with the same coordinates wear out together.
    QString spot() const { return (coordinates.isEmpty() ? name : coordinates).toCaseFolded(); }
};

struct SynchHole {
    int from = 0;
    int to = 0;
    bool tacked = false;
    GLOVEBOX_FIELDS(from, to, tacked)

    bool joins(int a, int b) const { return (from == a && to == b) || (from == b && to == a); }
};

/// A Shifter's part in the mission. It is kept off the sheet, which may travel to another campaign.
struct Whereabouts {
    int character = 0;
    int body = nexus;
    int shiftbox = nexus;
    int hostedIn = 0;
    QString host = {}; ///< Empty while a locked-out Shifter looks for a new one.
    bool punchedOut = false;
    bool focused = false;
    int reno = nexus; ///< The variant where they last had a RENO to hand.
    GLOVEBOX_FIELDS(character, body, shiftbox, hostedIn, host, punchedOut, focused, reno)

    int variant() const { return hostedIn != 0 ? hostedIn : body; }
    bool isSpliced() const { return body != nexus && hostedIn == 0 && !punchedOut; }
};

struct Lockout {
    int by = 0;
    int target = 0;
    int variant = 0;
    GLOVEBOX_FIELDS(by, target, variant)
};

struct StackItem {
    QString name;
    bool recorded = false; ///< Found on the way, so it takes no place.
    GLOVEBOX_FIELDS(name, recorded)
};

struct Mission {
    QString name = {};
    QList<Variant> variants = {{nexus, "Nexus"}};
    QList<SynchHole> holes = {};
    QList<Whereabouts> team = {};
    QList<Lockout> lockouts = {};
    QList<StackItem> stack = {};
    QMap<QString, int> synchs = {}; ///< By spot, as are the lashes.
    QMap<QString, int> lashes = {};
    GLOVEBOX_FIELDS(name, variants, holes, team, lockouts, stack, synchs, lashes)

    const Variant &variant(const Ref &ref) const;
    /// A variant that has not collapsed.
    const Variant &standing(const Ref &ref) const;
    Whereabouts where(int character) const;
    Whereabouts &move(int character);
    /// Whether synch holes lead from one to the other, or tack lines if `tacked`.
    bool linked(int from, int to, bool tacked = false) const;
    bool isLockedOut(int character) const;
};

/// What a task is meant to bring about. Each ability reads the parts that it needs.
struct Aim {
    std::optional<Ability> ability = {}; ///< None for an ordinary task.
    int from = nexus;
    int to = nexus;
    int target = 0;
    Cargo cargo = Cargo::Item;
    QString name = {}; ///< Of the host, the item or the ordinary skill.
    bool afresh = false;
    GLOVEBOX_FIELDS(ability, from, to, target, cargo, name, afresh)
};

/// The latest cards drawn, which stay on the table once one is kept.
struct Hand {
    int number = 0;
    int character = 0;
    Aim aim = {};
    int modifier = 0;
    bool computer = false;
    int stability = 0; ///< Before the task.
    Cards cards = {};
    std::optional<int> kept = {};
    GLOVEBOX_FIELDS(number, character, aim, modifier, computer, stability, cards, kept)
};

struct State {
    QList<Shifter> characters;
    Cards deck; ///< The cards left, in no playing order: each is picked only as it is drawn.
    Mission mission;
    std::optional<Hand> hand;
    GLOVEBOX_FIELDS(characters, deck, mission, hand)

    bool isChoosing() const { return hand && !hand->kept; }
};

} // namespace glovebox::shifter
