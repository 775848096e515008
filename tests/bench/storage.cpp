#include "app/campaign/search.h"
#include "core/storage/database.h"
#include "tests/bench/bench.h"
#include "tests/support/random_player.h"
#include "tests/support/test_table.h"

namespace glovebox::bench {
namespace {

struct Player {
    explicit Player(const QString &path) : campaign(path) { campaign.seedDice(1); }

    void takeATurn() {
        const auto time = [&](const QString &what, const QJsonObject &action) {
            times[what].append(medianMs(1, [&] { campaign.playOrThrow(action); }));
        };
        const Position &position = campaign.position();
        for (const QJsonObject &way : test::RandomPlayer::of(position.game()).waysForward(position, random)) {
            if (campaign.rehearse(way)) {
                time("a step of play", way);
                break;
            }
        }
        time("undo", {{"do", "undo"}});
        time("redo", {{"do", "redo"}});
        time("a note", {{"do", "note"}, {"text", "The fog comes down over the second bend, and nobody lifts."}});
    }

    Campaign campaign;
    QRandomGenerator random{1};
    QMap<QString, QList<double>> times;
};

/// Takes turns with bare commits of the same durability, since a disk's speed drifts.
void actions(const QString &small, const QString &large) {
    constexpr int runs = 300;
    const QString barePath = large + ".bare";
    test::writeFile(barePath, {});
    Database bare(barePath);
    bare.script("PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; CREATE TABLE rows (text)");
    Player atSmall(small);
    Player atLarge(large);
    QList<double> floor;
    for (int run = 0; run < runs; ++run) {
        floor.append(medianMs(1, [&] { bare.run("INSERT INTO rows VALUES ('A line of the story')"); }));
        atSmall.takeATurn();
        atLarge.takeATurn();
    }
    for (const auto &[what, taken] : atLarge.times.asKeyValueRange()) {
        ratio(what, median(taken), median(floor), "2x a bare commit");
        ratio(what, median(taken), median(atSmall.times[what]), "1.2x the time at 1,000");
    }
}

/// Writes a note between openings, since the time depends on how lately the state was written whole.
void openings(const QString &small, const QString &large) {
    QMap<QString, QList<double>> times;
    for (int run = 0; run < 63; ++run) {
        for (const QString &path : {small, large}) {
            std::unique_ptr<Campaign> campaign;
            times[path].append(medianMs(1, [&] { campaign = std::make_unique<Campaign>(path); }));
            campaign->playOrThrow({{"do", "note"}, {"text", "Back again."}});
        }
    }
    ratio("opening", median(times[large]), median(times[small]), "1.2x the time at 1,000");
}

void searches(const QString &path) {
    const CampaignFile file(path);
    const Position position = Campaign::read(file);
    for (const char *typed :
         {"t", "the", "the road", "landl", "rent the door", "the a and th", "mile 4242", "nowhere to be found"})
        figure(QString("search for “%1”").arg(typed), medianMs(3, [&] { search(Story(file, position), typed, 30); }),
               "under 16 ms");
}

} // namespace

void storage(const QString &small, const QString &large) {
    openings(small, large);
    searches(large);
    actions(small, large);
}

} // namespace glovebox::bench
