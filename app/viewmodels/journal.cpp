#include "app/viewmodels/journal.h"

#include "app/campaign/pictures.h"
#include "app/campaign/search.h"
#include "app/export/story_markup.h"
#include "core/model/typed_text.h"
#include "core/model/words_in_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QMimeDatabase>

namespace glovebox {
namespace {

constexpr int pageOfStory = 100;

QJsonObject memberView(const CastMember &member, const Story &story) {
    QJsonObject view = json::write(member);
    view["caption"] = castCaption(member, story);
    view["colour"] = story.colourOf(member);
    view["seat"] = member.seat;
    view["onSheet"] = member.seat != 0;
    view["tag"] = tags::member(member.id);
    return view;
}

QList<CastMember> castOf(const Story &story) {
    return wholeCast(story.position.state(), story.file);
}

/// The last evening in which a scene was played.
int lastEveningPlayed(const Story &story) {
    return story.heading(story::sectionOfScene(story.position.table().bookkeeping.lastScene)).evening;
}

QString noteInBrief(const Line &note, const Story &story) {
    constexpr int longest = 160;
    QString words;
    story.read(story::place(note.section, note.position) - 1, {}, [&](const StoryItem &item) {
        if (item.line)
            words = story.spell(item.line->prose);
        return !item.line;
    });
    return excerpt(words, longest);
}

/// A scene's headlines, with its last note among them.
QStringList headlinesOf(int section, const Story &story, const QStringList &seatColours) {
    constexpr int mostLines = 500;
    QStringList headlines;
    bool hasNote = false;
    for (const Record &record : story.file.storyBetween(story::place(section + 1), story::place(section), mostLines)) {
        const auto line = json::as<Line>(record.value, "line");
        if (line.weight == Weight::Headline)
            headlines.prepend(toldHtml(line, story.narrator, seatColours));
        else if (line.isNote() && line.proseId != 0 && !std::exchange(hasNote, true))
            headlines.prepend("<i>" + noteInBrief(line, story).toHtmlEscaped() + "</i>");
    }
    return headlines;
}

} // namespace

template <class Work> auto Journal::reading(Work work) const {
    decltype(work(std::declval<const Story &>())) result{};
    if (m_session != nullptr && m_session->isOpen())
        m_session->attempt([&] { result = work(m_session->story()); });
    return result;
}

QJsonArray Journal::cast() const {
    return reading([](const Story &story) {
        QJsonArray members;
        for (const CastGroup &group : castGroups(story))
            for (const CastMember &member : group.members)
                members.append(memberView(member, story));
        return members;
    });
}

QJsonObject Journal::likenesses(int member) const {
    return reading([&](const Story &story) {
        QJsonObject pictures;
        for (const QString &slot : story.position.game().pictureSlots)
            pictures[slot] = story.likeness(member, slot);
        return pictures;
    });
}

QJsonObject Journal::completions(const QString &typed) const {
    constexpr int most = 5;
    return reading([&](const Story &story) {
        const QList<CastMember> members = castOf(story);
        const QString start = ' ' + foldedWords(typed);
        QJsonArray found;
        for (const CastMember &member : members)
            if (found.size() < most && member.name.size() > typed.size() &&
                (' ' + foldedWords(member.name)).contains(start) && !typed.endsWith("  "))
                found.append(memberView(member, story));
        return QJsonObject{{"members", found}, {"complete", !findMentions('@' + typed, members).isEmpty()}};
    });
}

QJsonObject Journal::filters() const {
    return reading([](const Story &story) {
        QJsonArray members;
        for (const CastMember &member : story.position.state().cast())
            if (member.kind == CastKind::Character)
                members.append(memberView(member, story));
        QJsonArray kinds;
        for (const QString &kind : story.position.game().sceneKinds)
            kinds.append(QJsonObject{{"tag", tags::sceneKind(kind)}, {"name", story.narrator.plain("scenes." + kind)}});
        QJsonArray evenings;
        for (int evening = story.position.table().bookkeeping.evening; evening > 0; --evening)
            evenings.append(QJsonObject{{"tag", tags::evening(evening)}, {"name", eveningTitle(evening)}});
        return QJsonObject{{"members", members}, {"kinds", kinds}, {"evenings", evenings}};
    });
}

QString Journal::source(int line) const {
    return reading([&](const Story &story) {
        const QJsonValue value = story.file.record({shelves::line, line});
        return value.isObject() ? story.spell(story.file.keepsakes().line(value).prose, "@") : QString();
    });
}

int Journal::pictureOf(int line) const {
    return reading([&](const Story &story) { return story.file.record({shelves::line, line})["pictureId"].toInt(); });
}

QString Journal::preview(const QString &source, const QStringList &seatColours) const {
    return reading([&](const Story &story) {
        return proseHtml({source, findMentions(source, castOf(story))}, story, seatColours);
    });
}

QJsonArray Journal::search(const QString &typed, const QString &markColour) const {
    constexpr int firstPage = 30;
    return reading([&](const Story &story) {
        QJsonArray hits;
        for (const Hit &hit : glovebox::search(story, typed, firstPage)) {
            QString excerpt;
            for (const Hit::Run &run : hit.excerpt)
                excerpt += run.matches
                               ? "<font color=\"" + markColour + "\"><b>" + run.text.toHtmlEscaped() + "</b></font>"
                               : run.text.toHtmlEscaped();
            hits.append(QJsonObject{{"id", hits.size()},
                                    {"where", hit.where},
                                    {"excerpt", excerpt},
                                    {"place", hit.place},
                                    {"member", hit.member},
                                    {"onSheet", hit.onSheet}});
        }
        return hits;
    });
}

QJsonObject Journal::recap(const QStringList &seatColours) const {
    constexpr int mostScenes = 12;
    return reading([&](const Story &story) {
        const int evening = lastEveningPlayed(story);
        const Table &table = story.position.table();
        QJsonArray scenes;
        for (int number = table.bookkeeping.lastScene; number > 0 && scenes.size() < mostScenes; --number) {
            const Heading heading = story.heading(story::sectionOfScene(number));
            if (heading.evening != evening)
                break;
            QStringList headlines = headlinesOf(heading.section, story, seatColours);
            if (number == table.currentScene)
                headlines.append(Text::tr("Still in play."));
            else if (std::ranges::find(table.scenes, number, &Scene::number) != table.scenes.end())
                headlines.append(Text::tr("Not finished yet."));
            scenes.prepend(QJsonObject{{"title", heading.title}, {"told", headlines.join(' ')}});
        }
        QJsonArray threads;
        for (const CastMember &member : castOf(story))
            if (member.kind == CastKind::Thread && !member.settled)
                threads.append(member.name);
        QJsonArray parked;
        for (const Scene &scene : table.scenes)
            if (scene.number != table.currentScene)
                parked.append(story.heading(story::sectionOfScene(scene.number)).title);
        return QJsonObject{{"scenes", scenes}, {"threads", threads}, {"parked", parked}};
    });
}

double Journal::latestEvening() const {
    return reading([](const Story &story) {
        return static_cast<double>(
            story::place(story.file.index().sectionTagged({tags::evening(lastEveningPlayed(story))}, 1, true)));
    });
}

double Journal::nearTheEnd() const {
    return std::max(0.0, earlierThan(static_cast<double>(Story::end), {}));
}

double Journal::earlierThan(double place, const QStringList &filter) const {
    return reading([&](const Story &story) {
        const auto from = static_cast<qint64>(place);
        const int section =
            story::sectionAt(std::min(from, story::place(2 * story.position.table().bookkeeping.lastScene + 2)));
        // The rest of this section first, and then the one before; a long one comes a page at a time.
        QList<Record> before =
            story.file.storyBetween(std::min(from, story::place(section + 1)), story::place(section) - 1, pageOfStory);
        if (const int earlier = story.sectionBefore(section, filter); before.isEmpty() && earlier > 0)
            before = story.file.storyBetween(story::place(earlier + 1), story::place(earlier) - 1, pageOfStory);
        return before.isEmpty() ? -1.0 : static_cast<double>(story::placeOf(before.constLast().value));
    });
}

QString Journal::clipboardPicture() {
    const QMimeData *held = QGuiApplication::clipboard()->mimeData();
    if (held == nullptr)
        return {};
    if (const QString path = held->urls().value(0).toLocalFile(); !path.isEmpty())
        return QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/") ? path : QString();
    return held->hasImage() ? dataAddress(encodePicture(held->imageData().value<QImage>())) : QString();
}

} // namespace glovebox
