// Making, improving and correcting a character.

#include "core/games/quickshock/rules.h"

namespace glovebox::quickshock {
namespace {

void payImprovement(int cost, Investigator &hero, Play &play) {
    if (isExtra(hero, play.table))
        return;
    play.limit(cost >= 0, "no-refunds", Text::tr("Once play has begun, a rating only rises."));
    play.limit(cost <= hero.improvement, "improvement",
               Text::tr("That costs %1 in improvement points, with %2 to spend.").arg(cost).arg(hero.improvement));
    hero.improvement = std::clamp(hero.improvement - cost, 0, largestNumber);
}

Weight weightOfChange(const Investigator &hero, const Play &play) {
    return hero.isUnfinished() || isExtra(hero, play.table) ? Weight::Bookkeeping : Weight::Headline;
}

QString packageRule(const Play &play) {
    return Text::tr("The number of packages that a character starts with is %1.")
        .arg(play.house()[house::packageCount]);
}

struct TogglePackage {
    Ref character;
    QString package;
    GLOVEBOX_FIELDS(character, package)
};

void togglePackage(const TogglePackage &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const QString package = lists.row("packages", action.package).id;
    const bool dropped = hero.packages.removeOne(package);
    if (!dropped)
        hero.packages.append(package);
    if (!isExtra(hero, play.table)) {
        play.limit(hero.isUnfinished(), "packages",
                   Text::tr("Packages are chosen at creation. Later abilities come singly."));
        play.limit(dropped || hero.packages.size() <= play.house()[house::packageCount], "packages", packageRule(play));
    }
    play.record(dropped ? "package.dropped" : "package.taken",
                about(hero, play, {{"package", lists.said("packages", package)}}));
}

struct SetRating {
    Ref character;
    QString ability;
    int to = 0;
    GLOVEBOX_FIELDS(character, ability, to)
};

void setRating(const SetRating &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const QString ability = lists.row("generals", action.ability).id;
    requireWithin(action.to, 0, 100, Text::tr("A rating"));
    const int rise = action.to - std::exchange(hero.ratings[ability], action.to);
    const int budget = play.house()[house::generalPoints];
    if (hero.isUnfinished())
        play.limit(rise <= 0 || isExtra(hero, play.table) || hero.ratingPoints() <= budget, "points",
                   Text::tr("General abilities share %1 points.").arg(budget));
    else
        payImprovement(rise, hero, play);
    play.tell(weightOfChange(hero, play), "rating.set",
              about(hero, play, {{"ability", lists.said("generals", ability)}, {"value", action.to}}));
}

/// The four abilities that fend off cards get 5 points for every 2 that each of the others gets.
int usualRating(const QString &ability) {
    return paysTolls(ability) || ability == "composure" ? 5 : 2;
}

void spreadPoints(const ForCharacter &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const int budget = play.house()[house::generalPoints];
    require(hero.isUnfinished() && hero.ratingPoints() < budget, Text::tr("No starting points are left to spread."));
    const QList<HouseRow> generals = listsOf(play.table).rows("generals");
    const auto share = [&](const HouseRow &row) { return (hero.ratings.value(row.id) + 1.0) / usualRating(row.id); };
    while (hero.ratingPoints() < budget)
        ++hero.ratings[std::ranges::min(generals, {}, share).id];
    play.record("points.spread", about(hero, play));
}

struct Learn {
    Ref character;
    QString ability;
    GLOVEBOX_FIELDS(character, ability)
};

void learn(const Learn &action, State &state, Play &play) {
    Investigator &hero = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    const QString ability = lists.row("abilities", action.ability).id;
    require(!abilitiesOf(hero, lists).contains(ability), Text::tr("This character has that ability already."));
    payImprovement(play.house()[house::abilityCost], hero, play);
    hero.learned.append(ability);
    play.tell(weightOfChange(hero, play), "ability.learned",
              about(hero, play, {{"ability", lists.said("abilities", ability)}}));
}

struct Correct {
    Ref character;
    QString what; ///< `pushes`, `improvement`, or a General ability for its pool.
    int to = 0;
    GLOVEBOX_FIELDS(character, what, to)
};

void correct(const Correct &action, State &state, Play &play) {
    Investigator &hero = characterIn(state.characters, action.character);
    QJsonValue what = said::phrase(action.what);
    int before = 0;
    if (action.what == "pushes" || action.what == "improvement") {
        requireWithin(action.to, 0, largestNumber, Narrator(wording()).plain(action.what));
        before = std::exchange(action.what == "pushes" ? hero.pushes : hero.improvement, action.to);
        if (action.what == "improvement")
            hero.earned = std::clamp(hero.earned + action.to - before, 0, largestNumber);
    } else {
        const HouseLists lists = listsOf(play.table);
        const QString ability = lists.row("generals", action.what).id;
        requireWithin(action.to, 0, hero.ratings.value(ability), lists.name("generals", ability));
        what = lists.said("generals", ability);
        before = hero.pool(ability);
        hero.setPool(ability, action.to);
    }
    play.tell("corrected", about(hero, play, {{"what", what}, {"before", before}, {"after", action.to}}));
}

} // namespace

QStringList abilitiesOf(const Investigator &hero, const HouseLists &lists) {
    QStringList all = hero.learned;
    for (const HouseRow &package : lists.rows("packages"))
        if (hero.packages.contains(package.id))
            all += package.cells.values();
    all.sort();
    all.removeDuplicates();
    return all;
}

Investigator Rules::fresh(const Table &table) {
    Investigator hero;
    hero.pushes = HouseRules(table.houseRules)[house::pushCount];
    return hero;
}

void Rules::limitToFullSheet(const Investigator &hero, const State & /*state*/, Play &play) {
    const HouseRules rules = play.house();
    const HouseLists lists = listsOf(play.table);
    for (const QString &package : hero.packages)
        lists.row("packages", package);
    for (const QString &ability : hero.learned)
        lists.row("abilities", ability);
    for (const QString &card : hero.hand)
        lists.row("cards", card);
    play.limit(hero.packages.size() == rules[house::packageCount], "packages", packageRule(play));
    const int worth =
        hero.ratingPoints() + static_cast<int>(hero.learned.size()) * rules[house::abilityCost] + hero.improvement;
    const int budget = rules[house::generalPoints] + hero.earned;
    play.limit(hero.isUnfinished() ? worth == budget : worth <= budget, "points",
               Text::tr("The sheet uses %1 points, and the character has %2.").arg(worth).arg(budget));
}

void addSheetActions(Actions &actions) {
    actions.add("toggle-package", togglePackage);
    actions.add("set-rating", setRating);
    actions.add("spread-points", spreadPoints);
    actions.add("learn", learn);
    actions.add("correct", correct);
}

} // namespace glovebox::quickshock
