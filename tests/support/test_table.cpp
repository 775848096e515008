#include "tests/support/test_table.h"

#include "core/games/shifting-gears/game.h"

#include <QFile>
#include <QJsonDocument>

#include <stdexcept>

namespace glovebox::test {

QJsonObject parse(const QString &text) {
    const QJsonDocument document =
        QJsonDocument::fromJson(QString(text).replace('\'', '"').replace('`', '\'').toUtf8());
    if (!document.isObject())
        throw std::invalid_argument(text.toStdString());
    return document.object();
}

QString facesWith(int count, int match) {
    if (match > count || count > 6 * match)
        throw std::invalid_argument("no such roll");
    QString faces(match, '6');
    for (int die = match; die < count; ++die)
        faces += QString::number(die % 5 + 1);
    return faces;
}

QString refusalOf(const std::function<void()> &work) {
    try {
        work();
        return {};
    } catch (const Refusal &refusal) {
        return refusal.reason;
    }
}

QByteArray readFile(const QString &path) {
    QFile file(path);
    require(file.open(QIODevice::ReadOnly), path + ": " + file.errorString());
    return file.readAll();
}

void writeFile(const QString &path, const QByteArray &bytes) {
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), path + ": " + file.errorString());
}

QList<QJsonObject> exampleActions(const QString &game) {
    QFile script(":/examples/" + game + ".jsonl");
    require(script.open(QIODevice::ReadOnly), script.errorString());
    QList<QJsonObject> actions;
    while (!script.atEnd())
        actions.append(QJsonDocument::fromJson(script.readLine()).object());
    return actions;
}

TestTable::TestTable(int players, shifting_gears::Attributes attributes) : m_position(shifting_gears::game()) {
    for (int index = 0; index < players; ++index) {
        const QString player = QString("P%1").arg(index + 1);
        const QString name(QChar('A' + index));
        play({{"do", "join"}, {"name", player}});
        play({{"do", "new-racer"}, {"player", player}, {"name", name}, {"paper", true}});
        QJsonObject spread = json::write(attributes);
        spread["do"] = "set-attributes";
        spread["racer"] = name;
        play(spread);
        for (const auto &[attribute, text] :
             {std::pair{"racing", "fast"}, {"racing", "late"}, {"responsibility", "duty"}, {"relationships", "charm"}})
            play({{"do", "add-skill"}, {"racer", name}, {"attribute", attribute}, {"text", text}, {"overrule", true}});
        for (const char *resource : {"car", "job", "friends"})
            set(name, resource, 2);
        play({{"do", "finish-racer"}, {"racer", name}, {"overrule", true}});
    }
}

Entry TestTable::play(const QJsonObject &action) {
    const Position::Step step = m_position.after(Action::fromJson(action), m_random, m_now);
    m_position = step.next;
    return step.entry;
}

Position::Step TestTable::rehearse(const QJsonObject &action) const {
    QRandomGenerator random = m_random;
    return m_position.after(Action::fromJson(action), random, m_now);
}

QString TestTable::refusal(const QString &action) const {
    return refusalOf([&] { rehearse(parse(action)); });
}

Entry TestTable::roll(const QList<int> &matches, const QString &action) {
    QJsonObject rolling = parse(action);
    const QList<Roll> wanted = rehearse(rolling).entry.rolls;
    if (wanted.size() != matches.size())
        throw std::invalid_argument("another number of rolls is wanted");
    QJsonArray dice;
    for (const Roll &each : wanted)
        dice.append(facesWith(each.count, matches[dice.size()]));
    rolling["dice"] = dice;
    return play(rolling);
}

void TestTable::set(const QString &racer, const QString &what, int to) {
    play({{"do", "correct"}, {"racer", racer}, {"what", what}, {"to", to}});
}

void TestTable::houseRule(const QString &rule, int value) {
    play({{"do", "set-house-rule"}, {"rule", rule}, {"value", value}});
}

void TestTable::skipRace() {
    play("{'do':'start-race'}");
    play("{'do':'abandon-scene'}");
}

shifting_gears::State TestTable::state() const {
    return json::as<shifting_gears::State>(m_position.state().save(), "state");
}

QList<int> TestTable::victoryDice() const {
    QList<int> dice;
    for (const shifting_gears::Racer &each : state().racers)
        dice.append(each.victory);
    return dice;
}

QJsonValue TestTable::ask(const QString &question, const QJsonObject &fields) const {
    return m_position.state().answer(question, fields, m_position.table());
}

} // namespace glovebox::test
