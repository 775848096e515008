#include "app/campaign/indexing.h"

#include "core/model/words_in_text.h"

namespace glovebox {
namespace {

void tagCharacters(const QJsonValue &argument, QStringList &found) {
    if (argument["character"].isDouble())
        found.append(tags::member(argument["character"].toInt()));
    for (const auto &item : argument.toArray())
        tagCharacters(item, found);
    for (const auto &item : argument.toObject())
        tagCharacters(item, found);
}

QString mentionTag(int member) {
    return "mention/" + QString::number(member);
}

QStringList tagsOf(const Line &line) {
    QStringList found;
    // Whoever is in a round is in the lines around it too.
    if (line.weight != Weight::Detail)
        tagCharacters(line.args, found);
    for (const Mention &mention : line.prose.mentions)
        found << tags::member(mention.member) << mentionTag(mention.member);
    if (!story::isScene(line.section))
        found.append(tags::evening(line.evening));
    found.removeDuplicates();
    return found;
}

} // namespace

qint64 indexPlace(const Record &record) {
    return record.key.shelf == shelves::cast ? StoryIndex::castPlaces + record.key.id : story::placeOf(record.value);
}

QString searchableText(const Record &record, const Story &story) {
    if (record.key.shelf == shelves::line)
        return story.spell(story.file.keepsakes().line(record.value).prose);
    const QJsonValue value = record.value;
    QStringList parts = record.key.shelf == shelves::cast
                            ? QStringList{value["name"].toString(), value["about"].toString()}
                            : QStringList{value["scene"]["place"].toString(), value["scene"]["time"].toString()};
    parts.removeAll(QString());
    return parts.join(record.key.shelf == shelves::cast ? ": " : ", ");
}

void addToIndex(const Record &record, const Story &story, StoryIndex &index) {
    if (record.key.shelf == shelves::line) {
        const Line line = story.file.keepsakes().line(record.value);
        index.add(line.place(), foldedWords(story.spell(line.prose)), tagsOf(line));
    } else if (record.key.shelf == shelves::scene) {
        const auto scene = json::as<Scene>(record.value["scene"], "scene");
        index.add(indexPlace(record), foldedWords(searchableText(record, story)),
                  {tags::evening(scene.evening), tags::sceneKind(scene.kind), tags::member(scene.lead)});
    } else if (record.key.shelf == shelves::cast) {
        index.add(indexPlace(record), foldedWords(searchableText(record, story)), {});
    }
}

void reindexMentions(int member, const Story &story, StoryIndex &index) {
    for (const qint64 place : index.tagged(mentionTag(member)))
        for (const Record &record : story.file.storyBetween(place - 1, place + 1, 1))
            addToIndex(record, story, index);
}

} // namespace glovebox
