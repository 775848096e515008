#include "app/campaign/search.h"
#include "app/export/exports.h"
#include "core/storage/database.h"
#include "tests/bench/bench.h"
#include "tests/support/random_player.h"
#include "tests/support/test_table.h"

#include <QFileInfo>

namespace glovebox::bench {
namespace {

/// Takes turns with bare commits of the same durability, since a disk's speed drifts.
void actions(const QString &path) {
    constexpr int runs = 300;
    const QString barePath = path + ".bare";
    test::writeFile(barePath, {});
    Database bare(barePath);
    bare.script("PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; CREATE TABLE rows (text)");
    Campaign campaign(path);
    QRandomGenerator random(1);
    const test::RandomPlayer player = test::RandomPlayer::of(campaign.position().game());

    QMap<QString, QList<double>> times;
    QList<double> floor;
    const auto time = [&](const QString &what, const QJsonObject &action) {
        times[what].append(medianMs(1, [&] { campaign.playOrThrow(action); }));
    };
    for (int run = 0; run < runs; ++run) {
        floor.append(medianMs(1, [&] { bare.run("INSERT INTO rows VALUES ('A line of the story')"); }));
        for (const QJsonObject &way : player.waysForward(campaign.position(), random)) {
            if (!std::holds_alternative<Refusal>(campaign.rehearse(way))) {
                time("a step of play", way);
                break;
            }
        }
        time("undo", {{"do", "undo"}});
        time("redo", {{"do", "redo"}});
        time("a note", {{"do", "note"}, {"text", "The fog comes down over the second bend, and nobody lifts."}});
    }
    for (const auto &[what, taken] : times.asKeyValueRange())
        ratio(what, median(taken), median(floor), "2x a bare commit");
}

void searches(const QString &path) {
    const CampaignFile file(path);
    const Position position = Campaign::read(file);
    for (const char *typed :
         {"t", "the", "the road", "landl", "rent the door", "the a and th", "mile 4242", "nowhere to be found"})
        figure(QString("search for “%1”").arg(typed), medianMs(3, [&] { search(Story(file, position), typed, 30); }),
               "under 16 ms");
}

void transfers(const QString &small, const QString &large) {
    const Progress quiet = [](double) {};
    const auto compare = [&](const QString &what, const std::function<void(const QString &)> &work) {
        ratio(what, medianMs(1, [&] { work(large); }), medianMs(1, [&] { work(small); }), "100x the time at 1,000");
    };
    for (const QString &ending : exportEndings())
        compare("export ." + ending,
                [&](const QString &path) { exportCampaign(path, path + '.' + ending, {}, quiet); });
    compare("import",
            [&](const QString &path) { importCampaign(readJsonFile(path + ".json"), path + ".imported", quiet); });
}

} // namespace

void storage(const QString &small, const QString &large) {
    heading(QString("The file at 100,000 entries (%1 MB)").arg(QFileInfo(large).size() >> 20));
    const auto opening = [](const QString &path) { return medianMs(21, [&] { const Campaign campaign(path); }); };
    ratio("opening", opening(large), opening(small), "1.2x the time at 1,000");
    searches(large);
    transfers(small, large);
    actions(large);
}

} // namespace glovebox::bench
