#include "core/games/wheels-on-fire/rules.h"
#include "tests/support/random_player.h"

namespace glovebox::test {
namespace {

using namespace wheels;
using Ways = QList<QJsonObject>;

State stateOf(const Position &position) {
    return json::as<State>(position.state().save(), "state");
}

QString anySkill(QRandomGenerator &random) {
    return anyOf(QStringList{"vehicle-attack", "dodge-and-escape", "mechanics", "navigation", "notice"}, random);
}

/// A whole starting sheet, since one made step by step would leave few steps for the road.
QJsonObject newDriver(const Seat &seat, QRandomGenerator &random) {
    Driver driver;
    driver.name = QString("D%1").arg(random.generate());
    driver.body.ratings = {{2}, {2}, {4}, {2}, {2}};
    driver.vehicle.ratings = {{2}, {3}, {3}, {4}, {3}};
    std::ranges::shuffle(driver.body.ratings, random);
    std::ranges::shuffle(driver.vehicle.ratings, random);
    driver.skills = {
        {"vehicle-attack", 5}, {"dodge-and-escape", 5}, {"mechanics", 5}, {"navigation", 5}, {"notice", 5}};
    driver.qualities = {{"Lucky"}};
    driver.powers = {Power::Empathy};
    for (int weapon = random.bounded(3); weapon < mountedWeapons; weapon += 3)
        driver.mounts.append({static_cast<Weapon>(weapon), 1, shotsInMount});
    driver.bonuses = {
        {anyOf(QList{Feature::Hovering, Feature::Uplink, Feature::Atv, Feature::LifeSupport}, random), {}, {}}};
    driver.glory = random.bounded(30);
    driver.money = random.bounded(20'000);
    QJsonObject file = json::write(driver);
    for (const char *key : {"id", "seat", "status"})
        file.remove(key);
    return {{"do", "import-character"}, {"player", seat.id}, {"character", file}};
}

QJsonObject anyLeg(QRandomGenerator &random) {
    return {{"name", "Bend"},
            {"difficulty", random.bounded(3, 9)},
            {"successes", random.bounded(1, 4)},
            {"terrain", "Ice"},
            {"penalty", random.bounded(3)}};
}

QJsonObject anyCourse(QRandomGenerator &random) {
    return {{"do", "set-course"},
            {"name", QString("C%1").arg(random.generate())},
            {"kind", anyOf(QStringList{"legs", "legs", "laps", "arena"}, random)},
            {"laps", random.bounded(1, 100)},
            {"prize", 3000},
            {"legs", QJsonArray{anyLeg(random), anyLeg(random)}},
            {"stunts", QJsonArray{QJsonObject{{"name", "Jump"}, {"difficulty", 7}, {"glory", 3}}}}};
}

QJsonObject anyAttack(const Driver &driver, int target, QRandomGenerator &random) {
    const Weapon weapon = anyOf(driver.mounts + QList<Mount>{{Weapon::Ram}, {Weapon::Signature}}, random).weapon;
    return {{"do", "attack"}, {"weapon", keyOf(weapon)}, {"target", target}};
}

Ways playRun(const Run &run, const State &state, QRandomGenerator &random) {
    if (run.opening != Opening::None)
        return {{{"do", "end-chase"}, {"decline", random.bounded(4) == 0}}};
    const Driver &driver = characterIn(state.characters, {run.entrants[run.current].driver});
    const int target = anyOf(run.entrants, random).driver;
    if (run.turn > 4)
        return {{{"do", "drop-out"}, {"character", driver.id}}};
    const Ways choices{anyAttack(driver, target, random),
                       anyAttack(driver, target, random),
                       {{"do", "manoeuvre"}, {"target", target}},
                       {{"do", "stunt"}, {"stunt", "Jump"}},
                       {{"do", "change-speed"}, {"steps", random.bounded(-2, 3)}},
                       {{"do", "drive"}},
                       {{"do", "drive"}}};
    return {anyOf(choices, random),
            {{"do", "drive"}},
            anyLeg(random) | QJsonObject{{"do", "add-leg"}},
            anyAttack(driver, target, random),
            {{"do", "coast"}}};
}

QJsonObject mend(const Driver &driver) {
    const QStringList keys = keysOf(Ability{}) + keysOf(Part{});
    const QList<Rating> ratings = driver.body.ratings + driver.vehicle.ratings;
    for (qsizetype index = 0; index < ratings.size(); ++index)
        if (const Rating &rating = ratings[index]; rating.dice() < rating.rank)
            return {{"do", "correct"}, {"character", driver.id}, {"what", keys[index]}, {"to", rating.rank}};
    return {{"do", "refit"}, {"character", driver.id}};
}

Ways startRun(const State &state, const Table &table, QRandomGenerator &random) {
    QList<int> fit;
    for (const Driver &driver : state.characters)
        if (driver.status == Status::Ready && breakdown(driver, HouseRules(table.houseRules)).isEmpty())
            fit.append(driver.id);
    if (fit.size() < 2) {
        Ways ways;
        // A long campaign that only ever replaced its wrecks would fill the list of characters.
        if (constexpr int fullPaddock = 20; state.characters.size() >= fullPaddock)
            ways << mend(anyOf(state.characters, random));
        for (const Seat &seat : QList{anyOf(table.seats, random)} + table.seats)
            ways << newDriver(seat, random)
                 << QJsonObject{{"do", "set-presence"}, {"player", seat.id}, {"presence", "present"}};
        return ways;
    }
    if (state.courses.size() < 4)
        return {anyCourse(random)};
    std::ranges::shuffle(fit, random);
    QJsonArray field;
    for (const int id : fit.mid(0, 3))
        field.append(id);
    QJsonObject start{{"do", "start-run"}, {"drivers", field}};
    if (random.bounded(4) == 0)
        start["quarry"] = fit.first();
    else
        start["course"] = anyOf(state.courses, random).id;
    return {start};
}

// Nothing here abandons a scene or overrules a limit, so a dead end in the rules shows as one.
Ways waysForward(const Position &position, QRandomGenerator &random) {
    State state = stateOf(position);
    const Table &table = position.table();
    if (!state.harms.isEmpty())
        return {{{"do", "roll-damage"}}, {{"do", "take-wound"}}};
    if (const Run *run = runInPlay(state, table); run != nullptr && !run->isOver())
        return playRun(*run, state, random);
    if (table.currentScene != 0)
        return {{{"do", "end-scene"}}};
    if (!table.scenes.isEmpty())
        return {{{"do", "resume"}, {"scene", table.scenes.first().number}}};
    return startRun(state, table, random);
}

QJsonObject anyTask(int character, QRandomGenerator &random) {
    const QJsonObject edge{{"ability", anyOf(keysOf(Ability{}), random)},
                           {"glory", random.bounded(3)},
                           {"carry", random.bounded(2) == 0},
                           {"quality", random.bounded(3) == 0 ? "Lucky" : ""}};
    const Ways pools{
        {{"skill", anySkill(random)}}, {{"part", anyOf(keysOf(Part{}), random)}}, {{"power", "empathy"}}, {}};
    return anyOf(pools, random) |
           QJsonObject{{"character", character}, {"difficulty", random.bounded(2, 11)}, {"edge", edge}};
}

QJsonObject anyAction(const Position &position, QRandomGenerator &random) {
    const State state = stateOf(position);
    const Driver driver = anyOf(state.characters, random);
    const int other = anyOf(state.characters, random).id;
    const QString part = anyOf(keysOf(Part{}), random);
    const QString weapon = anyOf(keysOf(Weapon{}), random);
    const QString feature = anyOf(keysOf(Feature{}), random);
    const QStringList numbers =
        keysOf(Ability{}) + QStringList{part, weapon, "glory", "money", "carried", "fuel", "progress", "leg"};
    const int small = random.bounded(7);
    const Ways personal{
        {{"do", "describe"}, {"name", QString("N%1").arg(random.generate())}},
        {{"do", anyOf(QStringList{"finish-character", "discard-draft", "retire", "unretire"}, random)}},
        {{"do", anyOf(QStringList{"refit", "drop-out", "declare-winner", "reroll-location"}, random)}},
        {{"do", "set-rank"}, {"ability", anyOf(keysOf(Ability{}), random)}, {"to", small}},
        {{"do", "set-rank"}, {"skill", anySkill(random)}, {"to", small}},
        {{"do", "set-rank"}, {"part", part}, {"to", small}},
        {{"do", "set-quality"}, {"name", "Bold"}, {"grade", anyOf(QStringList{"none", "minor", "major"}, random)}},
        {{"do", "toggle-power"}, {"power", anyOf(keysOf(Power{}), random)}},
        {{"do", "set-weapon"}, {"weapon", weapon}, {"count", small / 2}},
        {{"do", "add-feature"}, {"feature", feature}},
        {{"do", "add-feature"}, {"feature", "nanobots"}, {"part", part}},
        {{"do", "remove-feature"}, {"feature", feature}},
        {{"do", "repair"}, {"part", part}},
        {{"do", "repair"}, {"part", part}, {"ammo", weapon}},
        {{"do", "travel"}, {"km", small * 40}},
        {{"do", "correct"}, {"what", anyOf(numbers, random)}, {"to", small}},
    };
    if (random.bounded(2) == 0)
        return anyOf(personal, random) | QJsonObject{{"character", driver.id}};
    const Ways general{
        {{"do", "new-character"}, {"player", anyOf(position.table().seats, random).id}},
        {{"do", "start-scene"}, {"place", "The pits"}},
        anyTask(driver.id, random) | QJsonObject{{"do", "task"}},
        {{"do", "contest"}, {"first", anyTask(driver.id, random)}, {"second", anyTask(other, random)}},
        {{"do", "threaten"},
         {"target", driver.id},
         {"by", other},
         {"vehicle", small < 3},
         {"threat", anyOf(QStringList{"knife", "fall", "drowning", "explosion"}, random)}},
        {{"do", "roll-damage"}, {"damageGlory", small / 3}, {"resistGlory", small % 3}},
        {{"do", "set-setting"}, {"postCollapse", small > 1}, {"gritty", small == 3}},
        {{"do", "rest"}, {"days", small}},
        anyCourse(random),
        {{"do", "remove-course"}, {"course", anyOf(state.courses, random).id}},
        anyAttack(driver, other, random),
        {{"do", anyOf(QStringList{"drive", "coast", "end-chase", "take-wound"}, random)}},
    };
    return anyOf(general, random);
}

} // namespace

RandomPlayer wheelsOnFirePlayer() {
    return {waysForward, anyAction};
}

} // namespace glovebox::test
