#pragma once

#include "core/dice/dice_source.h"
#include "core/model/change.h"
#include "core/model/game.h"

#include <QDateTime>

namespace glovebox {

/// What the rules may touch during one action: copies of the state, the dice, and the log being written.
class Play {
public:
    Play(const Game &rules, Table &tableCopy, GameState &stateCopy, DiceSource &dice, QDateTime now, bool overruling);

    const Game &game;
    Table &table;
    GameState &state;

    HouseRules house() const { return HouseRules(table.houseRules); }

    /// Refuses to break one of the game's limits, unless the table overrules it, which is then logged.
    /// The wording names the limit under `limit.<rule>`.
    void limit(bool holds, const QString &rule, const QString &reason);

    Faces roll(const Roll &wanted);

    /// Names the seat that acts.
    void actAs(int seat) { m_seat = seat; }
    /// Adds a line to the story, with any prose that the players gave.
    void tell(const QString &kind, const QJsonObject &args = {}, const QString &prose = {});
    /// Adds a line to the history alone.
    void record(const QString &kind, const QJsonObject &args = {});

    /// Opens a scene and gives its number.
    int openScene(Scene scene);
    /// Takes the scene in play out of the present state and files it with the standings as they are.
    void closeScene(bool abandoned);
    void beginEvening();

    int seat() const { return m_seat; }
    /// The action's own lines, then any about the evening or an overruled limit.
    QList<Line> lines() const { return m_lines + m_asides; }
    const QList<Change> &filed() const { return m_filed; }

private:
    Line line(const QString &kind, const QJsonObject &args) const;
    void notePlay();

    DiceSource &m_dice;
    QDateTime m_now;
    bool m_overruling;
    int m_seat = 0;
    QList<Line> m_lines;
    QList<Line> m_asides;
    QList<Change> m_filed;
};

} // namespace glovebox
