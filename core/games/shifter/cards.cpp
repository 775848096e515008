#include "core/games/shifter/cards.h"

#include "core/model/narration.h"
#include "core/model/typed_text.h"

#include <QRegularExpression>

namespace glovebox::shifter {
namespace {

const QStringList &ranks() {
    static const QStringList all{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    return all;
}

constexpr QStringView suitSigns = u"♠♣♥♦";
constexpr QStringView suitLetters = u"SCHD";

/// The chance that `count` cards out of `all` are every one among `some`.
double chanceAllAmong(int some, int all, int count) {
    double chance = 1;
    for (int drawn = 0; drawn < count; ++drawn)
        chance *= static_cast<double>(std::max(0, some - drawn)) / (all - drawn);
    return chance;
}

} // namespace

QString rankOf(int card) {
    return ranks().at(card % ranksInSuit);
}

QString suitOf(int card) {
    return suitSigns.at(card / ranksInSuit);
}

QJsonObject cardSaid(int card) {
    return said::phrase(QString("suit.%1").arg(card / ranksInSuit),
                        {{"rank", said::phrase("card-values." + rankOf(card).toLower())}});
}

Cards parseCards(const QString &typed) {
    static const QRegularExpression gaps(R"([\s,;]+)");
    Cards cards;
    for (const QString &word : typed.toUpper().split(gaps, Qt::SkipEmptyParts)) {
        const qsizetype rank = ranks().indexOf(word.chopped(1));
        const qsizetype suit = std::max(suitLetters.indexOf(word.back()), suitSigns.indexOf(word.back()));
        require(rank >= 0 && suit >= 0,
                Text::tr("“%1” is not a card. Write the rank and then S, C, H or D, like 6H, 10C or JS.")
                    .arg(excerpt(word)));
        const int card = static_cast<int>(suit * ranksInSuit + rank);
        require(!cards.contains(card), Text::tr("The deck has only one %1.").arg(cardName(card)));
        cards.append(card);
    }
    return cards;
}

Cards deckWithout(const Cards &out) {
    Cards deck;
    for (int card = 0; card < cardsInDeck; ++card)
        if (!out.contains(card))
            deck.append(card);
    return deck;
}

int Scoring::worth(int card) const {
    return values.value(card % ranksInSuit).number("worth") * (isBlack(card) ? 1 : -1);
}

int Scoring::result(int card) const {
    const int sum = modifier + worth(card);
    return computer && isBlack(card) ? std::max(2, sum) : sum;
}

int Scoring::best(const Cards &hand) const {
    return *std::ranges::max_element(hand, [this](int a, int b) { return result(a) < result(b); });
}

QMap<int, double> resultOdds(const Scoring &scoring, const Cards &left, int count) {
    // A deck too thin for the draw is taken whole, and the rest come from the reshuffle.
    const Cards certain = left.size() < count ? left : Cards();
    const Cards pool = left.size() < count ? deckWithout(left) : left;
    const int floor = certain.isEmpty() ? std::numeric_limits<int>::min() : scoring.result(scoring.best(certain));
    QMap<int, int> cardsByResult;
    for (const int card : pool)
        ++cardsByResult[std::max(floor, scoring.result(card))];

    QMap<int, double> odds;
    int noBetter = 0;
    double below = 0;
    for (auto each = cardsByResult.cbegin(); each != cardsByResult.cend(); ++each) {
        noBetter += each.value();
        const double atMost =
            chanceAllAmong(noBetter, static_cast<int>(pool.size()), count - static_cast<int>(certain.size()));
        if (atMost > below)
            odds[each.key()] = atMost - below;
        below = atMost;
    }
    return odds;
}

int stabilityLoss(int result) {
    if (result >= 3)
        return 0;
    return result > 0 ? 5 : 10 - 5 * result;
}

} // namespace glovebox::shifter
