#include "tests/support/random_player.h"

namespace glovebox::test {

RandomPlayer RandomPlayer::of(const Game &game) {
    const std::map<QString, RandomPlayer> players{{"shifting-gears", shiftingGearsPlayer()},
                                                  {"wheels-on-fire", wheelsOnFirePlayer()},
                                                  {"gears", gearsPlayer()},
                                                  {"shifter", shifterPlayer()},
                                                  {"quickshock", quickshockPlayer()}};
    return players.at(game.key);
}

bool RandomPlayer::moveOn(Campaign &campaign, QRandomGenerator &random) const {
    const QList<QJsonObject> ways = waysForward(campaign.position(), random);
    return std::ranges::any_of(ways, [&](const QJsonObject &action) { return campaign.play(action).has_value(); });
}

QJsonObject anySharedAction(const Campaign &campaign, QRandomGenerator &random) {
    const Position &position = campaign.position();
    const CastMember member = anyOf(wholeCast(position.state(), campaign.file()), random);
    const qint64 line = anyOf(campaign.file().records(shelves::line, {.size = 4}), random).key.id;
    const Table &table = position.table();
    const QString words = QString("words %1").arg(random.bounded(1000));
    const int seat = anyOf(table.seats, random).id;
    const HouseRule rule = anyOf(houseRulesIn(position.game().rulebook()), random);
    const QList<QJsonObject> actions{
        {{"do", "note"}, {"text", words}},
        {{"do", "add-cast"}, {"kind", "thread"}, {"name", words}},
        {{"do", "note"}, {"text", "Of @" + member.name}, {"scene", random.bounded(table.bookkeeping.lastScene + 1)}},
        {{"do", "edit-cast"}, {"member", member.id}, {"name", words}},
        {{"do", "remove-cast"}, {"member", member.id}},
        {{"do", "edit-note"}, {"note", line}, {"text", words}},
        {{"do", "move-note"}, {"note", line}, {"direction", "up"}},
        {{"do", "move-note"}, {"note", line}, {"after", 0}},
        {{"do", "delete-note"}, {"note", line}},
        {{"do", "end-campaign"}},
        {{"do", "join"}, {"name", words}, {"gm", position.game().hasGm && random.bounded(4) == 0}},
        {{"do", "rename-player"}, {"player", seat}, {"name", words}},
        {{"do", "set-presence"}, {"player", seat}, {"presence", anyOf(keysOf(Presence{}), random)}},
        {{"do", "set-presence"}, {"player", seat}, {"presence", "present"}},
        {{"do", "describe-scene"}, {"place", words}, {"flashback", true}},
        {{"do", "cut-away"}},
        {{"do", "resume"}, {"scene", anyOf(table.scenes, random).number}},
        {{"do", "abandon-scene"}, {"scene", anyOf(table.scenes, random).number}},
        {{"do", "end-scene"}},
        {{"do", "start-evening"}},
        {{"do", "set-house-rule"}, {"rule", rule.key}, {"value", random.bounded(rule.lowest, rule.highest + 1)}},
        {{"do", "add-boundary"}, {"kind", "veil"}, {"text", words}},
        {{"do", "remove-boundary"}, {"boundary", anyOf(table.boundaries, random).id}},
        {{"do", "free-roll"}, {"roll", "2d10+1d4-1"}, {"player", seat}},
    };
    return anyOf(actions, random);
}

} // namespace glovebox::test
