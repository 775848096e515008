// A campaign's or a character's JSON file, through the command line's own `import`.

#include "app/campaign/search.h"
#include "app/cli/command.h"
#include "app/export/exports.h"
#include "core/games/registry.h"
#include "tests/fuzz/finding.h"
#include "tests/fuzz/json_mutator.h"
#include "tests/support/memory_game.h"
#include "tests/support/test_table.h"

#include <QTemporaryDir>

using namespace glovebox;
using namespace glovebox::fuzz;

namespace {

void run(const QStringList &words) {
    for (const cli::Command &command : cli::journalCommands()) {
        if (command.name != words.first())
            continue;
        QCommandLineParser parser;
        parser.addOptions(command.options);
        parser.parse(words);
        try {
            command.run(parser.positionalArguments(), parser);
        } catch (const cli::UsageError &error) {
            throw Refusal(error.reason);
        }
    }
}

void show(const Campaign &campaign) {
    test::showEverything(campaign.position());
    const Story story(campaign.file(), campaign.position());
    story.read(0, {}, [&](const StoryItem &item) {
        if (item.line)
            campaign.file().history().rollsOf(*item.line);
        return true;
    });
    for (const Entry &entry : campaign.file().history().entries({}))
        for (const Line &line : entry.lines)
            story.narrator.summary(line);
    for (const FaceTally &tally : campaign.file().history().faceTallies())
        tally.chanceIfFair();
    wholeCast(campaign.position().state(), campaign.file());
    search(story, "a", 50);
}

void useImported(const QString &path, const QTemporaryDir &folder) {
    for (const char *name : {"out.json", "out.md", "out.html"})
        run({"export", path, folder.filePath(name)});
    Campaign campaign(path);
    show(campaign);
    for (const char *step : {"undo", "redo"}) {
        // Entries from a file needn't fit together, so a step may be refused.
        for (int steps = 0; steps < 20 && mayWork([&] { campaign.playOrThrow({{"do", step}}); });)
            ++steps;
        show(campaign);
    }
    std::ignore = campaign.play({{"do", "note"}, {"text", "For @Witness"}});
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    static std::map<QString, JsonMutator> mutators;
    QRandomGenerator random(seed);
    QJsonObject input = objectIn(data, size);
    if (input.isEmpty() || oneIn(10, random))
        return LLVMFuzzerMutate(data, size, room);
    JsonMutator &mutator = mutators[input.value("game").toString()];
    if (oneIn(5, random))
        mutator.learn(input);
    // The state has a quicker fuzzer of its own.
    const QString part =
        input.contains("character") ? "character" : QStringList{"history", "records", "keepsakes"}[random.bounded(3)];
    if (oneIn(8, random))
        input = mutator.mutated(input, {}, random).toObject();
    else
        input[part] = mutator.mutated(input.value(part), part, random);
    return writeInto({data, room}, input);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("in.json");
    const QString path = folder.filePath("imported.glovebox");
    test::writeFile(file, bytesOf(data, size));
    QStringList words{"import", file, path};
    for (const Game *game : games()) {
        if (bytesOf(data, size).contains("glovebox-character") && objectIn(data, size).value("game") == game->key) {
            Campaign::create(path, *game, {}, {"Ana"});
            words << "--player=Ana"
                  << "--overrule";
        }
    }
    const bool existed = QFile::exists(path);
    if (mayWork([&] { run(words); }))
        mustWork("Using an import", [&] { useImported(path, folder); });
    else
        expect(QFile::exists(path) == existed, "A refused import made a campaign.");
    return 0;
}
