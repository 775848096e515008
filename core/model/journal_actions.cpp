#include "core/model/lookup.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {
namespace {

void attachPicture(Line &line, Play &play) {
    line.picture = play.takePicture("picture");
    line.pictureId = line.picture.isEmpty() ? 0 : line.id;
}

/// The section that a note is meant for: a scene, or the time after one.
int sectionFor(std::optional<int> scene, std::optional<int> afterScene, int otherwise, const Table &table) {
    require(!scene || !afterScene, Text::tr("Give “scene” or “after”, not both."));
    if (!scene && !afterScene)
        return otherwise;
    const int number = scene ? *scene : afterScene.value_or(0);
    require(number >= (scene ? 1 : 0) && number <= table.bookkeeping.lastScene,
            Text::tr("There is no scene %1.").arg(number));
    return story::sectionOfScene(number) + (scene ? 0 : 1);
}

/// What is added to an earlier part of the story belongs to that part's evening.
int eveningOf(int section, const Play &play) {
    if (section == play.table.section())
        return play.table.bookkeeping.evening;
    return play.archive.record({shelves::scene, section / 2})["scene"]["evening"].toInt();
}

struct Note {
    QString text;
    std::optional<Ref> player;
    std::optional<int> scene;
    std::optional<int> after;
    GLOVEBOX_FIELDS(text, player, scene, after)
};

void note(const Note &action, Play &play) {
    if (action.player)
        play.actAs(play.table.seat(*action.player).id);
    Line &line = play.tell(Weight::Story, "note", {}, action.text);
    line.section = sectionFor(action.scene, action.after, line.section, play.table);
    line.evening = eveningOf(line.section, play);
    attachPicture(line, play);
    require(line.proseId != 0 || line.pictureId != 0, Text::tr("A note needs some text or a picture."));
}

Line storedLine(int id, const Play &play) {
    const QJsonValue value = play.archive.record({shelves::line, id});
    require(value.isObject(), Text::tr("There is no note %1.").arg(id));
    return json::as<Line>(value, "note");
}

Line storedNote(int id, const Play &play) {
    Line line = storedLine(id, play);
    require(line.isNote(),
            Text::tr("That line tells what was played, so it stays where it is. Its words can be edited."));
    return line;
}

void fileLine(const Line &line, Play &play) {
    play.file({shelves::line, line.id}, json::write(line));
}

struct EditNote {
    int note = 0;
    std::optional<QString> text;
    bool removePicture = false;
    GLOVEBOX_FIELDS(note, text, removePicture)
};

void editNote(const EditNote &action, Play &play) {
    Line line = storedLine(action.note, play);
    Line &edit = play.tell(Weight::Bookkeeping, "note.edited", {{"note", line.id}}, action.text.value_or(QString()));
    attachPicture(edit, play);
    if (action.text)
        line.proseId = edit.proseId;
    if (action.removePicture || edit.pictureId != 0)
        line.pictureId = edit.pictureId;
    require(!line.isNote() || line.proseId != 0 || line.pictureId != 0,
            Text::tr("A note needs some text or a picture."));
    fileLine(line, play);
}

struct ForNote {
    int note = 0;
    GLOVEBOX_FIELDS(note)
};

void deleteNote(const ForNote &action, Play &play) {
    const Line line = storedNote(action.note, play);
    play.file({shelves::line, line.id}, QJsonValue::Undefined);
    play.record("note.deleted", {{"note", line.id}});
}

enum class Direction { Up, Down };
GLOVEBOX_ENUM(Direction, "up", "down")

struct MoveNote {
    int note = 0;
    std::optional<Direction> direction;
    std::optional<int> scene;
    std::optional<int> after;
    GLOVEBOX_FIELDS(note, direction, scene, after)
};

/// Steps over any folded detail and one line more, so that each move can be seen.
void step(Line &line, Direction direction, Play &play) {
    constexpr int longestFold = 1000;
    const qint64 edge = story::place(line.section + (direction == Direction::Up ? 0 : 1));
    const QList<Record> passed = play.archive.storyBetween(line.place(), edge, longestFold);
    require(!passed.isEmpty(), direction == Direction::Up ? Text::tr("The note is first in its scene already.")
                                                          : Text::tr("The note is last in its scene already."));
    for (const Record &record : passed) {
        auto other = json::as<Line>(record.value, "line");
        std::swap(other.position, line.position);
        fileLine(other, play);
        if (other.weight != Weight::Detail)
            break;
    }
}

void moveNote(const MoveNote &action, Play &play) {
    Line line = storedNote(action.note, play);
    require(action.direction.has_value() != (action.scene || action.after),
            Text::tr("Give one of “direction”, “scene” and “after”."));
    if (action.direction) {
        step(line, *action.direction, play);
    } else {
        line.section = sectionFor(action.scene, action.after, line.section, play.table);
        line.position = play.nextPosition(line.section);
        line.evening = eveningOf(line.section, play);
    }
    fileLine(line, play);
    play.record("note.moved");
}

struct Epilogue {
    Ref character;
    QString text;
    GLOVEBOX_FIELDS(character, text)
};

struct EndCampaign {
    QList<Epilogue> epilogues;
    GLOVEBOX_FIELDS(epilogues)
};

void endCampaign(const EndCampaign &action, Play &play) {
    require(play.table.currentScene == 0, Text::tr("A scene is in play. End it or cut away first."));
    require(!std::exchange(play.table.ended, true), Text::tr("The campaign has ended already."));
    play.tell(Weight::Headline, "campaign.ended");
    for (const Epilogue &epilogue : action.epilogues) {
        const CastMember character = characterCalled(epilogue.character, play.state);
        if (!epilogue.text.trimmed().isEmpty())
            play.tell(
                "epilogue",
                {{"who", said::character(character.id, character.name, play.table.seat({character.seat}).colour)}},
                cleanProse(epilogue.text, limits::detailLength));
    }
}

} // namespace

void addJournalActions(SharedActions &actions) {
    actions.add("note", note);
    actions.add("edit-note", editNote);
    actions.add("delete-note", deleteNote);
    actions.add("move-note", moveNote);
    actions.add("end-campaign", endCampaign);
}

} // namespace glovebox
