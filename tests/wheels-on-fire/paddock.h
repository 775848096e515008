#pragma once

#include "core/games/wheels-on-fire/rules.h"
#include "tests/support/test_table.h"

#include <stdexcept>

/// What the suites of Wheels On Fire share. They sit in the game's namespace, for its many names.
namespace glovebox::wheels {

using test::parse;
using test::refusalOf;

constexpr int fumble = -1;

/// A legal starting sheet. It drives on 7 dice, changes speed on 6, and attacks on 9.
inline Driver stock() {
    Driver driver;
    driver.body.ratings = {{2}, {2}, {4}, {2}, {2}};
    driver.vehicle.ratings = {{3}, {3}, {2}, {4}, {3}};
    driver.skills = {{"vehicle-attack", 5}, {"dodge-and-escape", 4}, {"mechanics", 3},
                     {"navigation", 3},     {"notice", 5},           {"stealth", 5}};
    driver.qualities = {{"Lucky"}};
    driver.powers = {Power::Empathy};
    driver.bonuses = {{Feature::Ejection, {}, {}}};
    return driver;
}

inline Driver armed(Weapon weapon) {
    Driver driver = stock();
    driver.mounts = {{weapon, 1, shotsInMount}};
    return driver;
}

inline Driver fitted(Feature feature, const QString &terrain = {}) {
    Driver driver = stock();
    driver.bonuses = {{feature, {}, terrain}};
    return driver;
}

/// A game in memory. Player "PA" has driver "A", and so on; equal drivers take turns in that order.
class Paddock {
public:
    explicit Paddock(const QList<Driver> &drivers = {stock(), stock()}) {
        play("{'do':'join','name':'GM','gm':true}");
        // Otherwise the first roll would begin the evening, and bring everyone its Glory.
        play("{'do':'start-evening'}");
        for (const Driver &driver : drivers) {
            const QString name(QChar('A' + static_cast<int>(m_names.size())));
            m_names.append(name);
            QJsonObject file = json::write(driver) | QJsonObject{{"name", name}};
            for (const char *key : {"id", "seat", "status"})
                file.remove(key);
            apply({{"do", "join"}, {"name", "P" + name}});
            apply({{"do", "import-character"}, {"player", "P" + name}, {"character", file}, {"overrule", true}});
        }
    }

    /// Gives each roll that many successes, or below 0 that many 1s. A hit location takes its face.
    Entry play(const QString &text, const QList<int> &results = {}) {
        QJsonObject action = parse(text);
        QJsonArray dice;
        for (const int result : results) {
            const Roll wanted = rehearse(action).entry.rolls.value(dice.size());
            QJsonArray faces;
            for (int die = 0; die < wanted.count; ++die) {
                const int face = result > 0 ? 10 : 1;
                faces.append(die < std::abs(result) ? face : 2);
            }
            dice.append(wanted.purpose == "roll.location" ? QJsonArray{result} : faces);
            action["dice"] = dice;
        }
        if (rehearse(action).entry.rolls.size() != results.size())
            throw std::invalid_argument("another number of rolls is wanted: " + text.toStdString());
        return apply(action);
    }
    Entry apply(const QJsonObject &action) {
        const Position::Step step = rehearse(action);
        m_position = step.next;
        return step.entry;
    }
    QString refusal(const QString &text) const {
        return refusalOf([&] { rehearse(parse(text)); });
    }
    void set(const QString &name, const QString &what, int to) {
        apply({{"do", "correct"}, {"character", name}, {"what", what}, {"to", to}});
    }
    void start(const QString &course = "Sample course") {
        apply({{"do", "start-run"}, {"course", course}, {"drivers", m_names}});
    }
    void startOn(const QString &fields) {
        play("{'do':'set-course','name':'Here'," + fields + "}");
        start("Here");
    }
    void chase() { apply({{"do", "start-run"}, {"quarry", "A"}, {"drivers", m_names}}); }
    Entry drive(const QList<int> &results) { return play("{'do':'drive'}", results); }
    void coast() { play("{'do':'coast'}"); }
    void shrugOff() { play("{'do':'roll-damage'}", {0, 0}); }

    State state() const { return json::as<State>(m_position.state().save(), "state"); }
    Driver driver(const QString &name) const {
        const State now = state();
        return characterIn(now.characters, {0, name});
    }
    Run run() const { return state().runs.value(0); }
    Harm harm() const { return state().harms.value(0); }
    Entrant entrant(const QString &name) const {
        Run now = run();
        return entrantOf(now, driver(name));
    }
    QString places() const {
        const State now = state();
        QString names;
        for (const int id : run().places)
            names += characterIn(now.characters, {id}).name;
        return names;
    }

private:
    Position::Step rehearse(const QJsonObject &action) const {
        QRandomGenerator random(1);
        return m_position.after(Action::fromJson(action), random, QDateTime::fromSecsSinceEpoch(0));
    }

    Position m_position{wheels::game()};
    QJsonArray m_names;
};

/// Each roll as its dice and Difficulty, such as "7@6 5@8".
inline QString pools(const Entry &entry) {
    QStringList all;
    for (const Roll &roll : entry.rolls)
        all.append(QString("%1@%2").arg(roll.count).arg(roll.litFrom));
    return all.join(' ');
}

} // namespace glovebox::wheels
