#pragma once

#include "core/model/character.h"

#include <algorithm>

namespace glovebox::quickshock {

constexpr int largestNumber = 1000;
constexpr int usualDifficulty = 4;
constexpr int bestMargin = 3;

/// The kind of hero, which picks the table of Difficulties.
enum class Setting { Amateurs, Soldiers, Insurgents, Civilians };
GLOVEBOX_ENUM(Setting, "amateurs", "soldiers", "insurgents", "civilians")

enum class Objective {
    Kill,
    Escape,
    RenderHelpless,
    GainSurrender,
    BeatUp,
    Block,
    DriveAway,
    EscapeWithCaptive,
    GainItem,
    Overrun,
    Topple
};
GLOVEBOX_ENUM(Objective, "kill", "escape", "render-helpless", "gain-surrender", "beat-up", "block", "drive-away",
              "escape-with-captive", "gain-item", "overrun", "topple")

struct Investigator : Character {
    QStringList packages = {};
    QStringList learned = {}; ///< Investigative abilities bought singly.
    QMap<QString, int> ratings = {};
    QMap<QString, int> spent = {};
    QStringList hand = {};
    int pushes = 0;
    int improvement = 0; ///< Still to spend.
    int earned = 0;
    int found = 0; ///< Clues, over the whole campaign.
    GLOVEBOX_FIELDS(id, seat, status, name, details, packages, learned, ratings, spent, hand, pushes, improvement,
                    earned, found)

    int pool(const QString &ability) const { return std::max(0, ratings[ability] - spent[ability]); }
    void setPool(const QString &ability, int to) {
        spent[ability] = std::clamp(ratings.value(ability) - to, 0, ratings.value(ability));
    }
    int ratingPoints() const { return std::ranges::fold_left(ratings, 0, std::plus()); }
};

struct Fighter {
    int character = 0;
    int spend = 0;
    int die = 0;      ///< 0 until it is rolled.
    int modifier = 0; ///< From cards and absent friends, as they stood at the roll.
    bool owesToll = false;
    bool hasBenefit = false;
    QString card = {};
    GLOVEBOX_FIELDS(character, spend, die, modifier, owesToll, hasBenefit, card)
};

/// A foe's numbers and cards are fixed when the fight starts, so editing the lists doesn't change it midway.
struct Fight {
    int scene = 0;
    QString foe = {};
    Objective objective = Objective::Kill;
    int difficulty = 0;
    int toll = 0;
    int absent = 0;
    QString minor = {};
    QString major = {};
    QList<Fighter> fighters = {};
    GLOVEBOX_FIELDS(scene, foe, objective, difficulty, toll, absent, minor, major, fighters)

    /// Before it is cut to the most that counts.
    int margin(const Fighter &fighter) const { return fighter.die + fighter.spend + fighter.modifier - difficulty; }
    int total() const;
    bool hasRolls() const;
    /// The highest spender who has yet to roll, or null.
    const Fighter *next() const;
};

struct Clue {
    int id = 0;
    QString ability;
    QString sealed; ///< Its words in Base64, so that nobody reads them by accident in the state or its history.
    int finder = 0; ///< 0 while it is the GM's secret.
    GLOVEBOX_FIELDS(id, ability, sealed, finder)

    static QString seal(const QString &words) { return QString::fromLatin1(words.toUtf8().toBase64()); }
    QString words() const { return QString::fromUtf8(QByteArray::fromBase64(sealed.toLatin1())); }
};

struct State {
    QList<Investigator> characters;
    QList<Fight> fights;
    QList<Clue> clues;
    Setting setting = Setting::Amateurs;
    int scenarios = 0; ///< How many have begun.
    QString scenario;  ///< The title of the one in play, if any is.
    GLOVEBOX_FIELDS(characters, fights, clues, setting, scenarios, scenario)
};

} // namespace glovebox::quickshock
