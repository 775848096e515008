// What our JSON files share, and the small one: a single character.

#include "app/campaign/pictures.h"
#include "app/campaign/script.h"
#include "app/export/writers.h"
#include "core/model/own_rows.h"
#include "core/model/typed_text.h"

namespace glovebox {
namespace {

struct CharacterFile {
    QString format;
    int version = 0;
    QString game;
    QJsonObject character;
    QMap<QString, QString> pictures = {};
    GLOVEBOX_FIELDS(format, version, game, character, pictures)
};

} // namespace

void FileFormat::check(const QJsonObject &document) const {
    require(document["format"] == name, Text::tr("“format” must be “%1”, so this is not such a file.").arg(name));
    const int given = json::as<int>(document["version"], "version");
    require(given <= version,
            Text::tr("“version” says that a newer Glovebox wrote this file. Update Glovebox to read it."));
    checkField(given, 1, version, "version");
}

JsonFile readJsonFile(const QString &path) {
    return JsonFile(readTextFile(path));
}

bool isCharacterFile(const JsonFile &document) {
    return document.outline()["format"] == characterFormat.name;
}

QJsonObject characterFile(const Story &story, int character) {
    CharacterFile file{
        characterFormat.name, characterFormat.version, story.position.game().key,
        withOwnRows(story.position.state().exportCharacter(character), story.position.table(), story.position.game())};
    for (const QString &slot : story.position.game().pictureSlots)
        if (const int picture = story.likeness(character, slot))
            file.pictures[slot] = dataAddress(story.file.keepsakes().picture(picture));
    return json::write(file);
}

QJsonObject characterImport(const JsonFile &document, const Game &game) {
    characterFormat.check(document.outline());
    const auto file = json::as<CharacterFile>(document.whole(), characterFormat.name);
    require(sameWords(file.game, game.key),
            Text::tr("“game” is “%1”, and this campaign plays %2.").arg(excerpt(file.game), game.title));
    // A file from someone else must not reach for pictures on this computer.
    for (const QString &picture : file.pictures)
        require(picture.startsWith("data:"), Text::tr("“pictures” must hold data: addresses."));
    return {{"do", "import-character"}, {"character", file.character}, {"pictures", json::write(file.pictures)}};
}

} // namespace glovebox
