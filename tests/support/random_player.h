#pragma once

#include "app/campaign/campaign.h"

namespace glovebox::test {

/// Plays one game at random. A game joins the property test and the benchmark by having one of these.
struct RandomPlayer {
    /// Actions that move play on, best first. In every position at least one must be legal.
    QList<QJsonObject> (*waysForward)(const Position &position, QRandomGenerator &random);
    /// Any of the game's own actions, legal or not.
    QJsonObject (*anyAction)(const Position &position, QRandomGenerator &random);

    static RandomPlayer of(const Game &game);

    /// Takes the first legal way forward. False if there is none.
    bool moveOn(Campaign &campaign, QRandomGenerator &random) const;
};

RandomPlayer shiftingGearsPlayer();
RandomPlayer wheelsOnFirePlayer();
RandomPlayer gearsPlayer();
RandomPlayer shifterPlayer();
RandomPlayer quickshockPlayer();

/// Any of the actions that all games share, legal or not.
QJsonObject anySharedAction(const Campaign &campaign, QRandomGenerator &random);

template <class List> auto anyOf(const List &items, QRandomGenerator &random) {
    return items.isEmpty() ? typename List::value_type() : items.at(random.bounded(items.size()));
}

} // namespace glovebox::test
