#include "app/campaign/pictures.h"
#include "core/games/registry.h"
#include "tests/bench/bench.h"
#include "tests/support/random_player.h"

namespace glovebox::bench {
namespace {

QString anyProse(const Campaign &campaign, QRandomGenerator &random) {
    // Any game's table may write about the road, and the main game has the most words.
    const Game &game = *games().constFirst();
    QStringList sentences;
    for (int count = 1 + random.bounded(4); count > 0; --count)
        sentences.append(test::anyOf(game.ideas(test::anyOf(game.openTopics, random).key), random));
    return sentences.join(' ').replace("{name}", '@' + test::anyOf(campaign.position().state().cast(), random).name) +
           QString(" Mile %1.").arg(random.bounded(100'000));
}

QString anyPicture(QRandomGenerator &random) {
    QImage noise(40, 30, QImage::Format_RGB32);
    for (int y = 0; y < noise.height(); ++y)
        for (int x = 0; x < noise.width(); ++x)
            noise.setPixel(x, y, random.generate());
    return dataAddress(encodePicture(noise.scaled(1600, 1200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
}

} // namespace

void buildCampaign(const QString &path, const Game &game, int entries) {
    constexpr int entriesInEvening = 300;
    constexpr int entriesForPicture = 1000;
    heading(QString("Playing %L1 entries of %2...").arg(entries).arg(game.title));
    Campaign::create(path, game, "A long road", {"Ana", "Ben", "Chi", "Dev"}, game.hasGm ? "Eli" : "");
    Campaign campaign(path);
    QRandomGenerator random(static_cast<quint32>(entries));
    campaign.seedDice(random.generate());
    const test::RandomPlayer player = test::RandomPlayer::of(game);
    campaign.together([&] {
        for (int entry = 1; entry <= entries; ++entry) {
            if (entry % entriesInEvening == 0)
                campaign.playOrThrow({{"do", "start-evening"}});
            else if (entry % entriesForPicture == entriesForPicture / 2)
                campaign.playOrThrow({{"do", "note"}, {"picture", anyPicture(random)}});
            else if (random.bounded(5) < 2)
                campaign.playOrThrow({{"do", "note"}, {"text", anyProse(campaign, random)}});
            else
                require(player.moveOn(campaign, random), "Play is stuck.");
        }
    });
}

} // namespace glovebox::bench
