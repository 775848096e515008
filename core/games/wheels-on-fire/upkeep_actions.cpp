// Between events: the setting, rest, repairs, fuel and corrections.

#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

struct SetSetting {
    std::optional<bool> postCollapse;
    std::optional<bool> gritty;
    GLOVEBOX_FIELDS(postCollapse, gritty)
};

void setSetting(const SetSetting &action, State &state, Play &play) {
    state.postCollapse = action.postCollapse.value_or(state.postCollapse);
    state.gritty = action.gritty.value_or(state.gritty);
    play.tell("setting", {{"era", said::phrase(state.postCollapse ? "era.post" : "era.pre")},
                          {"tone", said::phrase(state.gritty ? "tone.gritty" : "tone.loud")}});
}

struct Rest {
    int days = 0;
    GLOVEBOX_FIELDS(days)
};

void rest(const Rest &action, State &state, Play &play) {
    requireWithin(action.days, 1, 365, Text::tr("The number of days"));
    require(state.runs.isEmpty(), Text::tr("Nobody rests until the race, duel or chase is over."));
    for (Driver &driver : state.characters) {
        QList<Rating> &ratings = driver.body.ratings;
        for (Rating &rating : ratings)
            rating.stunned = 0;
        // The worst wound mends first.
        for (int die = 0; die < action.days * play.house()[house::diceInDay] && !driver.body.destroyed; ++die)
            gain(std::ranges::max_element(ratings, [](const Rating &a, const Rating &b) { return a.lost < b.lost; })
                     ->lost,
                 -1);
    }
    play.tell("rested", {{"n", action.days}});
}

Driver &inTheGarage(const Ref &ref, State &state, Play &play) {
    Driver &driver = actingCharacter(state.characters, ref, play);
    requireInPlay(driver, play.table);
    Rules::requireFree(driver, state);
    return driver;
}

struct Repair {
    Ref character;
    Part part = Part::Armour;
    std::optional<Weapon> ammo; ///< Nanobots do it, for a shot of this.
    GLOVEBOX_FIELDS(character, part, ammo)
};

void repair(const Repair &action, State &state, Play &play) {
    Driver &driver = action.ammo ? actingCharacter(state.characters, action.character, play)
                                 : inTheGarage(action.character, state, play);
    require(driver[action.part].lost > 0, Text::tr("That part is whole."));
    play.limit(!driver.vehicle.destroyed, "wrecked",
               Text::tr("A vehicle that was hit again once disabled is past repair."));
    if (action.ammo) {
        require(driver.has(Feature::Nanobots, action.part), Text::tr("That part has no nanobots."));
        Mount *mount = findIf(driver.mounts, [&](const Mount &each) {
            return each.weapon == action.ammo && each.ammo > 0 && factsOf(each.weapon).usesAmmo;
        });
        if (mount == nullptr)
            throw Refusal(Text::tr("Nanobots eat a shot of limited ammunition, and that weapon has none."));
        --mount->ammo;
    } else if (!isExtra(driver, play.table)) {
        const int cost = play.house()[house::repairCost];
        play.limit(cost <= driver.money, "price",
                   Text::tr("A repair costs $%L1 a die, and there is $%L2 to spend.").arg(cost).arg(driver.money));
        gain(driver.money, -cost);
    }
    --driver.rating(action.part).lost;
    driver.vehicle.destroyed = false;
    play.tell(action.ammo ? "regenerated" : "repaired",
              who(driver, play) | QJsonObject{{"part", term(action.part)}, {"dice", driver[action.part].dice()}});
}

void refit(const ForCharacter &action, State &state, Play &play) {
    Driver &driver = inTheGarage(action.character, state, play);
    driver.fuelUsed = 0;
    for (Mount &mount : driver.mounts)
        mount.ammo = mount.count * shotsInMount;
    play.tell(Weight::Detail, "refitted", who(driver, play));
}

struct Travel {
    Ref character;
    int km = 0;
    GLOVEBOX_FIELDS(character, km)
};

void travel(const Travel &action, State &state, Play &play) {
    Driver &driver = inTheGarage(action.character, state, play);
    requireWithin(action.km, 1, 10'000, Text::tr("The distance"));
    if (!driver.has(Feature::PowerPlant)) {
        play.limit(action.km <= fuelLeft(driver, play.house()), "fuel",
                   Text::tr("There is fuel for %1 km.").arg(fuelLeft(driver, play.house())));
        gain(driver.fuelUsed, action.km);
    }
    play.tell("travelled", who(driver, play) | QJsonObject{{"km", action.km}});
}

struct Correct {
    Ref character;
    QString what;
    int to = 0;
    GLOVEBOX_FIELDS(character, what, to)
};

/// Each gives the value as it was.
int correctRating(Body &body, qsizetype index, int to) {
    Rating &rating = body.ratings[index];
    requireWithin(to, 0, rating.rank, Text::tr("The dice left"));
    body.destroyed = body.destroyed && to == 0;
    return std::exchange(rating, {rating.rank, rating.rank - to, 0}).dice();
}

int correctNumber(Driver &driver, const QString &what, int to, State &state, Play &play) {
    const auto set = [&](int &value, int highest) {
        requireWithin(to, 0, highest, Narrator(wording()).plain(what));
        return std::exchange(value, to);
    };
    if (what == "fuel") {
        int left = fuelLeft(driver, play.house());
        const int tank = driver[Part::Handling].rank * play.house()[house::kilometresInTank];
        driver.fuelUsed = tank - to;
        return set(left, tank);
    }
    if (what == "progress" || what == "leg") {
        Run *run = runInPlay(state, play.table);
        if (run == nullptr)
            throw Refusal(Text::tr("No race, duel or chase is in play."));
        Entrant &entrant = entrantOf(*run, driver);
        if (what == "leg")
            entrant.progress = entrant.slowedBy = entrant.spedBy = 0;
        return what == "leg" ? set(entrant.leg, static_cast<int>(run->course.legs.size()) - 1)
                             : set(entrant.progress, std::max(0, run->needed(entrant) - 1));
    }
    for (Mount &mount : driver.mounts)
        if (keyOf(mount.weapon) == what)
            return set(mount.ammo, mount.count * shotsInMount);
    require(!keysOf(Weapon{}).contains(what), Text::tr("The vehicle doesn't mount that weapon."));
    const QMap<QString, int *> totals{{"glory", &driver.glory}, {"money", &driver.money}, {"wins", &driver.wins}};
    return what == "carried" ? set(driver.carried, 100) : set(*totals[what], largestNumber);
}

void correct(const Correct &action, State &state, Play &play) {
    static const QStringList keys = keysOf(Ability{}) + keysOf(Part{}) + keysOf(Weapon{}) +
                                    QStringList{"glory", "money", "wins", "carried", "fuel", "progress", "leg"};
    Driver &driver = characterIn(state.characters, action.character);
    const qsizetype index = json::choose(keys, action.what, "what");
    const bool isAbility = index < abilityCount;
    const int before = index < qsizetype{2} * abilityCount
                           ? correctRating(isAbility ? driver.body : driver.vehicle, index % abilityCount, action.to)
                           : correctNumber(driver, keys[index], action.to, state, play);
    play.tell("corrected",
              who(driver, play) | QJsonObject{{"what", isAbility ? listsOf(play.table).said("abilities", keys[index])
                                                                 : said::phrase(keys[index])},
                                              {"before", before},
                                              {"after", action.to}});
    settleRun(state, play);
}

} // namespace

int fuelLeft(const Driver &driver, const HouseRules &rules) {
    return std::max(0, driver[Part::Handling].rank * rules[house::kilometresInTank] - driver.fuelUsed);
}

QString breakdown(const Driver &driver, const HouseRules &rules) {
    if (driver.body.isDisabled())
        return "out.driver";
    if (driver[Part::Speed].dice() == 0 || driver[Part::Handling].dice() == 0)
        return "out.vehicle";
    return fuelLeft(driver, rules) == 0 && !driver.has(Feature::PowerPlant) ? "out.fuel" : "";
}

void Rules::eveningBegan(State &state, Play &play) {
    QJsonArray names;
    for (Driver &driver : state.characters) {
        if (driver.status == Status::Ready && !isExtra(driver, play.table)) {
            gain(driver.glory, 1);
            names.append(named(driver, play.table));
        }
    }
    if (!names.isEmpty())
        play.tell("glory.evening", {{"who", names}});
}

void addUpkeepActions(Actions &actions) {
    actions.add("set-setting", setSetting);
    actions.add("rest", rest);
    actions.add("repair", repair);
    actions.add("refit", refit);
    actions.add("travel", travel);
    actions.add("correct", correct);
}

} // namespace glovebox::wheels
