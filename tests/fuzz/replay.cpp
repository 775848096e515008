#include "tests/fuzz/replay.h"

#include "tests/fuzz/finding.h"

namespace glovebox::fuzz {
namespace {

/// libFuzzer tries several changes to one input in a row, and loading costs more than most actions.
std::optional<Position> loaded(const QJsonObject &saved) {
    static QJsonObject last;
    static std::optional<Position> position;
    if (saved != std::exchange(last, saved)) {
        position.reset();
        mayWork([&] { position = test::MemoryGame::load(saved); });
    }
    return position;
}

QList<Entry> playAll(const QJsonObject &input, test::MemoryGame &game) {
    QList<Entry> accepted;
    for (const auto &action : input["actions"].toArray()) {
        try {
            accepted.append(game.play(action.toObject()));
        } catch (const Refusal &refusal) {
            mutatorFor(input).hear(refusal.reason);
        }
    }
    return accepted;
}

void checkEntry(const Entry &entry, const Position &position) {
    expect(!entry.lines.isEmpty(), entry.action + " left no line for undo to name.");
    const Narrator narrator = position.narrator();
    for (const Line &line : entry.lines)
        expect(narrator.plain(line.kind, line.args) != line.kind, line.kind + " has no wording.");
    rollsFromJson(rollsToJson(entry.rolls));
    if (position.game().chances != nullptr)
        position.game().chances(entry.rolls);
}

} // namespace

JsonMutator &mutatorFor(const QJsonObject &input) {
    static std::map<QString, JsonMutator> mutators;
    return mutators[input["state"]["table"]["game"].toString()];
}

std::optional<Position> replay(const QJsonObject &input) {
    const std::optional<Position> start = loaded(input["state"].toObject());
    if (!start)
        return {};
    test::MemoryGame game(*start);
    playAll(input, game);
    return game.position();
}

void replayAndCheck(const QJsonObject &input) {
    const std::optional<Position> start = loaded(input["state"].toObject());
    if (!start)
        return;
    test::MemoryGame game(*start);
    const QList<Entry> accepted = playAll(input, game);
    mustWork("Showing", [&] {
        test::showEverything(game.position());
        for (const Entry &entry : accepted)
            checkEntry(entry, game.position());
    });
    if (accepted.isEmpty())
        return;
    const QJsonObject saved = game.position().save();
    mustWork("Reloading", [&] { expect(test::MemoryGame::load(saved).save() == saved, "Reloading changed it."); });
    mustWork("Undoing", [&] {
        const Position undone = game.position().with(start->changesSince(game.position()));
        expect(undone.save() == start->save(), "Undo left something behind.");
    });
}

} // namespace glovebox::fuzz
