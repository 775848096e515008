#include "core/games/gears/rules.h"
#include "tests/support/random_player.h"

namespace glovebox::test {
namespace {

using gears::Fight;
using gears::Hero;
using Choices = QList<QJsonObject>;

gears::State stateOf(const Position &position) {
    return json::as<gears::State>(position.state().save(), "state");
}

QString anyRow(const QString &list, const Position &position, QRandomGenerator &random) {
    return anyOf(gears::listsOf(position.table()).rows(list), random).id;
}

QJsonObject anyAttempt(const Hero &hero, const Position &position, QRandomGenerator &random) {
    QJsonObject attempt{{"character", hero.id}, {"modifier", random.bounded(-2, 7)}};
    const int choice = random.bounded(3);
    if (choice == 0 && !hero.skills.isEmpty()) {
        const gears::Training training = anyOf(hero.skills, random);
        attempt["skill"] = training.skill;
        attempt["speciality"] = training.speciality;
    } else if (choice == 1) {
        attempt["skill"] = anyRow("skills", position, random);
    } else {
        attempt["trait"] = anyRow("traits", position, random);
    }
    if (!hero.talents.isEmpty())
        attempt["talents"] = QJsonArray{anyOf(hero.talents, random).name};
    return attempt;
}

Choices makeCharacter(const gears::State &state, const Position &position, QRandomGenerator &random) {
    const QString name = QString("C%1").arg(random.generate());
    const Hero *draft = findIf(state.characters, [](const Hero &each) { return each.isUnfinished(); });
    if (draft == nullptr)
        return {{{"do", "new-character"}, {"player", anyOf(position.table().seats, random).id}, {"name", name}},
                {{"do", "join"}, {"name", name}}};
    Choices ways;
    if (draft->packages.isEmpty())
        ways.append(
            {{"do", "take-package"}, {"character", draft->id}, {"package", anyRow("packages", position, random)}});
    if (draft->weapons.size() == 1)
        ways.append({{"do", "equip"}, {"character", draft->id}, {"weapon", "sword"}});
    ways.append({{"do", "finish-character"}, {"character", draft->id}});
    // The house rules may have changed since the draft was begun.
    ways.append({{"do", "finish-character"}, {"character", draft->id}, {"overrule", true}});
    ways.append({{"do", "discard-draft"}, {"character", draft->id}});
    return ways;
}

Choices fightOn(const Fight &fight, const gears::State &state, QRandomGenerator &random) {
    if (fight.hit)
        return {{{"do", "roll-damage"}}};
    if (random.bounded(8) == 0)
        return {{{"do", "end-scene"}}};
    const Hero &hero = characterIn(state.characters, {fight.current});
    return {{{"do", "attack"}, {"target", anyOf(fight.order, random)}, {"weapon", anyOf(hero.weapons, random)}},
            {{"do", "next-turn"}}};
}

Choices waysForward(const Position &position, QRandomGenerator &random) {
    const Table &table = position.table();
    const gears::State state = stateOf(position);
    if (const Fight *fight = findIf(state.fights, [&](const Fight &each) { return each.scene == table.currentScene; }))
        return fightOn(*fight, state, random);

    QList<Hero> ready = state.characters;
    ready.removeIf([](const Hero &each) { return each.status != Status::Ready; });
    Choices ways;
    if (ready.size() < 3)
        ways += makeCharacter(state, position, random);
    if (table.currentScene == 0 && !table.scenes.isEmpty())
        ways.append({{"do", "resume"}, {"scene", table.scenes.constFirst().number}});
    // Otherwise a long campaign would soon have nobody left standing.
    if (const Hero hero = anyOf(ready, random); hero.damage > 0)
        ways.append({{"do", "rest"}, {"days", 30}});
    if (random.bounded(3) == 0) {
        QJsonArray fighters;
        for (const Hero &hero : ready.mid(0, 4))
            fighters.append(hero.id);
        ways.append({{"do", "start-fight"}, {"characters", fighters}});
    }
    ways.append({{"do", "start-scene"}});
    if (random.bounded(2) == 0)
        ways.append(anyAttempt(anyOf(ready, random), position, random) | QJsonObject{{"do", "test"}});
    ways.append({{"do", "end-scene"}});
    ways.append({{"do", "start-evening"}});
    return ways;
}

QJsonObject anyAction(const Position &position, QRandomGenerator &random) {
    const gears::State state = stateOf(position);
    const Hero hero = anyOf(state.characters, random);
    const Hero other = anyOf(state.characters, random);
    const QString words = QString("words %1").arg(random.bounded(1000));
    const auto row = [&](const char *list) { return anyRow(list, position, random); };
    const Choices forCharacter{
        {{"do", "describe"}, {"name", words}, {"details", QJsonObject{{"concept", words}}}},
        {{"do", "finish-character"}},
        {{"do", "discard-draft"}},
        {{"do", "retire"}},
        {{"do", "unretire"}},
        {{"do", "set-trait"}, {"trait", row("traits")}, {"to", random.bounded(20)}},
        {{"do", "set-skill"}, {"skill", row("skills")}, {"rank", random.bounded(5)}},
        {{"do", "set-skill"}, {"skill", "science"}, {"speciality", words}, {"rank", random.bounded(4)}},
        {{"do", "add-talent"}, {"name", row("talents")}},
        {{"do", "add-talent"}, {"name", words}, {"circumstance", words}, {"modifier", random.bounded(-4, 3)}},
        {{"do", "remove-talent"}, {"name", anyOf(hero.talents, random).name}},
        {{"do", "take-package"}, {"package", row("packages")}},
        {{"do", "drop-package"}, {"package", row("packages")}},
        {{"do", "equip"}, {"weapon", row("weapons")}},
        {{"do", "equip"}, {"armour", row("armour")}},
        {{"do", "award"}, {"points", random.bounded(9)}},
        {{"do", "correct"},
         {"what", anyOf(QStringList{"points", "hit-points"}, random)},
         {"to", random.bounded(-1, 20)}},
        {{"do", "heal"}, {"target", other.id}, {"modifier", random.bounded(-6, 3)}},
        {{"do", "join-fight"}},
        {{"do", "attack"}, {"target", other.id}, {"weapon", anyOf(hero.weapons, random)}},
        anyAttempt(hero, position, random) | QJsonObject{{"do", "test"}},
    };
    const Choices forTable{
        {{"do", "new-character"}, {"player", anyOf(position.table().seats, random).id}},
        {{"do", "start-scene"}, {"place", words}},
        {{"do", "award"}, {"points", random.bounded(9)}},
        {{"do", "oppose"},
         {"actor", anyAttempt(hero, position, random)},
         {"defender", anyAttempt(other, position, random)}},
        {{"do", "damage"}, {"roll", "3d6+2"}, {"target", hero.id}},
        {{"do", "damage"}, {"roll", "1d6-4"}},
        {{"do", "rest"}, {"days", random.bounded(8)}},
        {{"do", "start-fight"}, {"characters", QJsonArray{hero.id, other.id}}},
        {{"do", "roll-damage"}},
        {{"do", "next-turn"}},
        {{"do", "set-house-row"},
         {"list", anyOf(QStringList{"skills", "talents", "packages", "weapons", "armour"}, random)},
         {"name", words}},
        {{"do", "set-house-row"},
         {"list", "weapons"},
         {"row", row("weapons")},
         {"cells", QJsonObject{{"skill", row("skills")}}}},
        {{"do", "reset-house-list"}, {"list", "weapons"}},
    };
    return random.bounded(5) < 3 ? anyOf(forCharacter, random) | QJsonObject{{"character", hero.id}}
                                 : anyOf(forTable, random);
}

} // namespace

RandomPlayer gearsPlayer() {
    return {waysForward, anyAction};
}

} // namespace glovebox::test
