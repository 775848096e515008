// Writes each fuzzer's first inputs, from the example campaigns, into the folder named.

#include "app/campaign/pictures.h"
#include "app/export/exports.h"
#include "core/games/registry.h"
#include "tests/support/memory_game.h"
#include "tests/support/test_table.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace glovebox;
using namespace glovebox::test;

namespace {

QString seedPath(const QString &fuzzer) {
    static int made = 0;
    QDir().mkpath(fuzzer);
    return QString("%1/seed-%2.json").arg(fuzzer).arg(++made);
}

/// What the examples leave out. In a campaign with no past, the first note's id is 100.
QList<QJsonObject> journalActions() {
    QImage image(2, 2, QImage::Format_ARGB32);
    image.fill(Qt::red);
    const QString picture = dataAddress(encodePicture(image));
    return {{{"do", "note"}, {"text", "# A *note*"}, {"picture", picture}},
            parse("{'do':'add-cast','kind':'person','name':'Witness','about':'Saw a thing'}"),
            {{"do", "set-picture"}, {"member", "Witness"}, {"picture", picture}},
            parse("{'do':'edit-note','note':100,'text':'A word with @Witness'}"),
            parse("{'do':'free-roll','roll':'2d6+1','dice':['3 4']}"),
            parse("{'do':'move-note','note':100,'direction':'down'}"),
            parse("{'do':'edit-cast','member':'Witness','name':'A liar'}")};
}

void writeReplay(const Position &position, const QList<QJsonObject> &actions) {
    const QJsonDocument input(QJsonObject{{"state", position.save()}, {"actions", json::write(actions)}});
    for (const char *fuzzer : {"actions", "states"})
        writeFile(seedPath(fuzzer), input.toJson(QJsonDocument::Compact));
}

void writeImports(const Position &position, const QList<QJsonObject> &actions, bool withCharacters) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("seed.glovebox");
    CampaignFile::create(path, [&](CampaignFile &file) { file.setState(position.save()); });
    Campaign campaign(path);
    for (const QJsonObject &action : journalActions() + actions + QList{parse("{'do':'undo'}")})
        std::ignore = campaign.play(action);
    exportCampaign(path, seedPath("imports"), {}, [](double) {});
    if (withCharacters)
        for (const Standings::Row &row : position.state().standings().rows)
            exportCampaign(path, seedPath("imports"), {.character = Ref{row.character}}, [](double) {});
}

void writeEnding(const Position &position) {
    const QList<QJsonObject> actions{parse("{'do':'remove-cast','member':'Witness'}"),
                                     parse("{'do':'delete-note','note':100}")};
    writeReplay(position, journalActions().first(2) + actions);
    for (const Standings::Row &row : position.state().standings().rows)
        writeReplay(position, {{{"do", "import-character"},
                                {"player", row.seat},
                                {"twin", "replace"},
                                {"character", position.state().exportCharacter(row.character)}}});
    for (const HouseList &list : houseListsIn(position.game().rulebook())) {
        const HouseRow &row = list.standard.first();
        writeReplay(
            position,
            {{{"do", "set-house-row"}, {"list", list.key}, {"name", "Ours"}},
             {{"do", "reset-house-list"}, {"list", list.key}},
             {{"do", "set-house-row"}, {"list", list.key}, {"row", row.id}, {"cells", json::write(row.cells)}}});
    }
    writeReplay(position, journalActions());
    writeReplay(position, {parse("{'do':'add-idea','topic':'race-trouble','text':'A goat'}"),
                           parse("{'do':'remove-idea','idea':'A goat'}"),
                           parse("{'do':'note-skill','racer':'Dex','skill':'Clutch kick','text':'Loud'}"),
                           parse("{'do':'remove-item','racer':'Dex','list':'people','item':1}"),
                           parse("{'do':'dismiss-objection','player':'Ben','racer':'Dex','skill':'Clutch kick'}")});
    writeImports(position, {}, true);
}

} // namespace

int main(int argc, char *argv[]) try {
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    require(QDir().mkpath(folder) && QDir::setCurrent(folder), "Name a folder for the seeds.");
    for (const Game *game : games()) {
        MemoryGame played{Position(*game)};
        const QList<QJsonObject> actions = exampleActions(game->key);
        for (qsizetype index = 0; index < actions.size(); ++index) {
            if (index % 4 == 0)
                writeReplay(played.position(), actions.mid(index, 4));
            if (index % 40 == 39)
                writeImports(played.position(), actions.mid(index, 5), false);
            played.play(actions[index]);
        }
        writeEnding(played.position());
    }
    for (const char *typed :
         {"3d6+2", "7d10>=6", "11d6 best match", "d20 − 1d4", "2d6 ≥ 4", "11256", "1, 0, 10", "１２"})
        writeFile(seedPath("dice"), typed);
    return 0;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
