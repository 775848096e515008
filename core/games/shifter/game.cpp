#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

// lupdate would take a qualified return type for the class of the texts below.
using Answer = OddsQuery::Answer;

Answer lossChances(const QString &subject, const OddsQuery::Options &options) {
    const int level = OddsQuery::number(subject, "SKILL");
    const int difficulty = OddsQuery::number(options.value("difficulty", "0"), "--difficulty");
    const int cards = OddsQuery::number(options.value("cards", "2"), "--cards");
    requireWithin(level, 0, highestLevel, Text::tr("A skill"));
    requireWithin(difficulty, worstDifficulty, 0, Text::tr("A Difficulty"));
    requireWithin(cards, 1, 4, Text::tr("The number of cards"));
    const QMap<int, double> results =
        resultOdds({house::cardValues().standard, level + difficulty}, deckWithout({}), cards);
    QMap<int, double> losses;
    for (auto each = results.begin(); each != results.end(); ++each)
        losses[stabilityLoss(each.key())] += each.value();
    QJsonObject chances;
    QList<QStringList> table;
    for (auto each = losses.cbegin(); each != losses.cend(); ++each) {
        chances[QString::number(each.key())] = each.value();
        table.append({Text::tr("%1 Stability").arg(numberText(-each.key())), percent(each.value())});
    }
    return {QJsonObject{{"loss", chances}}, table};
}

QStringList ideas(const QString &topic) {
    if (topic == "name")
        return {"Anselm", "Zofia", "Teku", "Imre", "Calloway", "Ninsun", "Oriel", "Dace", "Perpetua", "Hollis"};
    if (topic == "variant")
        return {Text::tr("Carthage Victorious"), Text::tr("The Unburnt Library"), Text::tr("Steam-Age Kyoto"),
                Text::tr("The Long Ice"),        Text::tr("Viking Vinland"),      Text::tr("The Drowned Nineties")};
    if (topic == "host")
        return {Text::tr("a night watchman"), Text::tr("a court scribe"),  Text::tr("a ship's cook"),
                Text::tr("a stray dog"),      Text::tr("a tax collector"), Text::tr("a street singer"),
                Text::tr("a midwife"),        Text::tr("a messenger")};
    if (topic != "concept")
        return {};
    return {Text::tr("A historian whose period never happened"), Text::tr("A Rogue who changed sides"),
            Text::tr("A pilot rescued a second before the crash"), Text::tr("A detective who has met herself twice"),
            Text::tr("The last speaker of a future language")};
}

} // namespace

void Rules::addActions(Actions &actions) {
    addSheetActions(actions);
    addTaskActions(actions);
    addMissionActions(actions);
    addStabilityActions(actions);
}

const Game &game() {
    static const Game definition{
        .key = "shifter",
        .title = "Shifter",
        .author = "Chris Bateman",
        .pitch = QT_TRANSLATE_NOOP(
            "glovebox::Text", "Time travel with playing cards, where every shift risks your existence. With a GM."),
        .hasGm = true,
        .wording = wording(),
        .rulebook = rulebook,
        .load = PartyGame<Rules>::load,
        .ideas = ideas,
        .openTopics = {},
        .oddsQueries = {{"shifter", "SKILL [--difficulty N] [--cards N]", {"difficulty", "cards"}, lossChances}},
        .sceneKinds = {"plain"},
        .pictureSlots = {"portrait"},
    };
    return definition;
}

} // namespace glovebox::shifter
