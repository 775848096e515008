#pragma once

#include "app/campaign/campaign.h"
#include "core/games/shifting-gears/state.h"

namespace glovebox::test {

/// JSON written with single quotes, which reads better inside C++ strings. A backtick stands for an apostrophe.
QJsonObject parse(const QString &text);

/// `count` faces whose best match is `match` sixes.
QString facesWith(int count, int match);

/// The reason why `work` is refused, or nothing if it isn't.
QString refusalOf(const std::function<void()> &work);

QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &bytes);

/// The actions of a game's example script.
QList<QJsonObject> exampleActions(const QString &game);

/// A game of Shifting Gears in memory. Player "P1" plays racer "A", "P2" plays "B", and so on.
class TestTable {
public:
    /// Each racer has the skills "fast" and "late" under Racing, "duty" and "charm", and every resource at 2.
    explicit TestTable(int players, shifting_gears::Attributes attributes = {5, 4, 4});

    /// Throws if the action is refused.
    Entry play(const QString &action) { return play(parse(action)); }
    Entry play(const QJsonObject &action);
    /// Why the action would be refused, or nothing. Changes nothing.
    QString refusal(const QString &action) const;

    /// Plays a rolling action with dice that have these best matches.
    Entry roll(const QList<int> &matches, const QString &action = "{'do':'roll'}");
    void set(const QString &racer, const QString &what, int to);
    void houseRule(const QString &rule, int value);
    /// Gets past the opening race without paying anyone.
    void skipRace();
    void wait(qint64 seconds) { m_now = m_now.addSecs(seconds); }

    const Position &position() const { return m_position; }
    shifting_gears::State state() const;
    shifting_gears::Racer racer(const QString &name) const { return state().racer({0, name}); }
    shifting_gears::Race race() const { return state().race(m_position.table()); }
    shifting_gears::Life life() const { return state().life(m_position.table()); }
    QList<int> victoryDice() const;
    QJsonValue ask(const QString &question, const QJsonObject &fields = {}) const;

private:
    Position::Step rehearse(const QJsonObject &action) const;

    Position m_position;
    QRandomGenerator m_random{1};
    QDateTime m_now = QDateTime::fromString("2027-01-01T19:00:00Z", Qt::ISODate);
};

} // namespace glovebox::test
