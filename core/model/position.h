#pragma once

#include "core/model/action.h"
#include "core/model/entry.h"
#include "core/model/game.h"

namespace glovebox {

/// The whole present state of a campaign, as an immutable value.
class Position {
public:
    /// A new campaign, with today's standard house rules written into it.
    explicit Position(const Game &game);
    /// Refuses a state that the rules couldn't work on.
    Position(const Game &game, const QJsonObject &saved);

    struct Step;
    /// Runs the rules on copies, so a refusal, which is thrown, changes nothing.
    Step after(const Action &action, QRandomGenerator &random, const QDateTime &now,
               const Archive &archive = Archive()) const;

    /// The changes to the state that lead here from another position of the same campaign.
    QList<Change> changesSince(const Position &earlier) const;
    /// Where those of the changes that are to the state lead. Refuses a state that the rules couldn't work on.
    Position with(const QList<Change> &changes) const;

    QJsonObject save() const;
    /// The state of play without its bookkeeping.
    QJsonObject show() const;

    const Game &game() const { return *m_game; }
    const Table &table() const { return m_table; }
    const GameState &state() const { return *m_state; }
    Narrator narrator() const;
    QString title() const { return m_table.title.isEmpty() ? m_game->title : m_table.title; }

private:
    const Game *m_game;
    Table m_table;
    std::shared_ptr<const GameState> m_state;
};

/// Where an action leads. The entry's changes hold only the records that it files; the writer adds the rest.
struct Position::Step {
    Position next;
    Entry entry;
};

} // namespace glovebox
