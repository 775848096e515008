#pragma once

#include "core/model/house_list.h"

namespace glovebox::shifter {

/// A card is a number from 0: the spades from Ace to King, then the clubs, hearts and diamonds.
using Cards = QList<int>;

constexpr int ranksInSuit = 13;
constexpr int cardsInDeck = 52;

constexpr bool isBlack(int card) {
    return card < 2 * ranksInSuit;
}
QString rankOf(int card);
QString suitOf(int card);
inline QString cardName(int card) {
    return rankOf(card) + suitOf(card);
}
/// The card in words, as a phrase of a line.
QJsonObject cardSaid(int card);
/// Reads cards written like `6H JS 10♦`, or refuses.
Cards parseCards(const QString &typed);
/// The whole deck but for the cards that are out.
Cards deckWithout(const Cards &out);

/// What any card would make of one task.
struct Scoring {
    QList<HouseRow> values;
    int modifier = 0;
    bool computer = false;

    int worth(int card) const;
    int result(int card) const;
    int best(const Cards &hand) const;
};

/// The exact chance of each result, for a player who keeps the best of `count` cards from those left.
QMap<int, double> resultOdds(const Scoring &scoring, const Cards &left, int count);
/// What a Shifting task costs.
int stabilityLoss(int result);

} // namespace glovebox::shifter
