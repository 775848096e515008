#pragma once

#include "core/model/character.h"

namespace glovebox::gears {

constexpr int masterRank = 3;
constexpr int largestNumber = 10'000;

struct Training {
    QString skill;
    QString speciality;
    int rank = 0; ///< From novice at 1 to master.
    GLOVEBOX_FIELDS(skill, speciality, rank)
};

struct Talent {
    QString name;
    QString circumstance;
    int modifier = 0;
    GLOVEBOX_FIELDS(name, circumstance, modifier)
};

struct Hero : Character {
    QMap<QString, int> traits = {};
    QList<Training> skills = {};
    QList<Talent> talents = {};
    QStringList packages = {};
    QStringList weapons = {};
    QString armour = "no-armour";
    int points = 0; ///< Still to spend. A draft's follow the prices, so ask `pointsLeft`.
    int earned = 0;
    int damage = 0;
    bool treated = false; ///< Medicine has been tried since their last fight began.
    GLOVEBOX_FIELDS(id, seat, status, name, details, traits, skills, talents, packages, weapons, armour, points, earned,
                    damage, treated)

    int mostHitPoints() const { return traits["strength"] + traits["stamina"]; }
    int hitPoints() const { return std::max(0, mostHitPoints() - damage); }
    int rankIn(const QString &skill, const QString &speciality) const;
    /// Rank 0 takes the skill off the sheet.
    void setRank(const QString &skill, const QString &speciality, int rank);
    bool hasTalent(const QString &talent) const;
    /// Untrained is −2, and each rank adds 2.
    int mastery(const QString &trait, int rank) const { return traits[trait] + 2 * rank - 2; }
};

/// A blow that has landed, and awaits its damage.
struct Hit {
    int attacker = 0;
    int target = 0;
    QString dice;
    GLOVEBOX_FIELDS(attacker, target, dice)
};

struct Fight {
    int scene = 0;
    QList<int> order = {};
    int current = 0; ///< The character whose turn it is.
    int round = 1;
    std::optional<Hit> hit = {};
    GLOVEBOX_FIELDS(scene, order, current, round, hit)
};

struct State {
    QList<Hero> characters;
    QList<Fight> fights;
    GLOVEBOX_FIELDS(characters, fights)
};

} // namespace glovebox::gears
