#pragma once

#include "core/dice/dice_expression.h"
#include "core/dice/dice_source.h"
#include "core/model/action.h"
#include "core/model/game.h"

#include <QDateTime>

namespace glovebox {

/// What the rules may touch during one action: copies of the state, the dice, and the log being written.
class Play {
public:
    Play(const Game &rules, Table &tableCopy, GameState &stateCopy, const Archive &past, const Action &asked,
         DiceSource &dice, QRandomGenerator &random, QDateTime now);

    const Game &game;
    Table &table;
    GameState &state;
    const Archive &archive;

    HouseRules house() const { return HouseRules(table.houseRules); }

    /// Refuses to break one of the game's limits, unless the table overrules it, which is then logged.
    /// The wording names the limit under `limit.<rule>`.
    void limit(bool holds, const QString &rule, const QString &reason);

    Faces roll(const Roll &wanted);
    /// Rolls each term of an expression as `like`, and adds them up. `last` gets the last term's faces.
    int roll(const DiceExpression &expression, Roll like, Faces *last = nullptr);
    /// A blind choice among `count` things, from 0, for chance that no die stands for.
    int pick(int count);
    /// The picture that came with the action under this slot, or nothing.
    QByteArray takePicture(const QString &slot) { return m_pictures.take(slot); }

    /// Names the seat that acts.
    void actAs(int seat) { m_seat = seat; }
    /// Adds a line to the log, with any prose that the players gave and the dice rolled since the last line.
    /// The reference holds until the next line.
    Line &tell(Weight weight, const QString &kind, const QJsonObject &args = {}, const QString &prose = {});
    void tell(const QString &kind, const QJsonObject &args = {}, const QString &prose = {}) {
        tell(Weight::Story, kind, args, prose);
    }
    /// Adds a line to the history alone.
    void record(const QString &kind, const QJsonObject &args = {}) { tell(Weight::Bookkeeping, kind, args); }

    /// Writes a record, or removes it if the value is undefined.
    void file(const RecordKey &key, const QJsonValue &value);
    /// A position after everything in the section.
    int nextPosition(int section);

    /// Opens a scene and gives its number.
    int openScene(Scene scene);
    void fileScene(const Scene &scene, QJsonObject more = {});
    /// The journal names the winner in the scene's heading, once the scene is filed.
    void noteWinner(int scene, int character);
    /// Takes the scene in play out of the present state and files it with the standings as they are.
    void closeScene(bool abandoned);
    void beginEvening();

    /// Ends the action: refuses what came with it unused, and files its lines in the story.
    void finish();
    int seat() const { return m_seat; }
    const QList<Line> &lines() const { return m_lines; }
    const QList<Change> &filed() const { return m_filed; }

private:
    void notePlay();

    DiceSource &m_dice;
    QRandomGenerator &m_random;
    QDateTime m_now;
    bool m_overruling;
    QMap<QString, QByteArray> m_pictures;
    int m_seat = 0;
    int m_rollsTold = 0;
    bool m_eveningBegan = false;
    QStringList m_overruled;
    QList<Line> m_lines;
    QList<Change> m_filed;
    QHash<int, int> m_lastPositions;
};

} // namespace glovebox
