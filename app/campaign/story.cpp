#include "app/campaign/story.h"

namespace glovebox {
namespace {

int sectionOfFirst(const QList<Record> &records) {
    return story::sectionAt(story::placeOf(records.value(0).value));
}

} // namespace

QString tags::member(int id) {
    return "member/" + QString::number(id);
}

QString tags::evening(int number) {
    return "evening/" + QString::number(std::max(1, number));
}

QString tags::sceneKind(const QString &kind) {
    return "kind/" + kind;
}

Story::Story(const CampaignFile &campaignFile, const Position &present)
    : file(campaignFile), position(present), narrator(present.narrator()) {}

QList<Record> Story::nextRecords(qint64 after, const QStringList &filter) const {
    constexpr int batch = 32;
    if (filter.isEmpty())
        return file.storyBetween(after, end, batch);
    for (int section = std::max(1, story::sectionAt(after));
         (section = file.index().sectionTagged(filter, section, true)) > 0; ++section)
        if (QList<Record> records =
                file.storyBetween(std::max(after, story::place(section) - 1), story::place(section + 1), batch);
            !records.isEmpty())
            return records;
    return {};
}

void Story::read(qint64 after, const QStringList &filter, const std::function<bool(const StoryItem &)> &visit) const {
    int section = sectionOfFirst(file.storyBetween(after + 1, 0, 1));
    int evening = section > 0 ? heading(section).evening : 0;
    for (QList<Record> records; !(records = nextRecords(after, filter)).isEmpty();) {
        for (const Record &record : std::as_const(records)) {
            StoryItem item{after = story::placeOf(record.value)};
            if (std::exchange(section, story::sectionAt(item.place)) != story::sectionAt(item.place)) {
                const Heading &opened = item.heading.emplace(heading(section));
                item.opensEvening = opened.evening > std::exchange(evening, std::max(evening, opened.evening));
            }
            if (record.key.shelf == shelves::line)
                if (Line line = file.keepsakes().line(record.value); !line.isErased())
                    item.line = std::move(line);
            if ((item.heading || item.line) && !visit(item))
                return;
        }
    }
}

Heading Story::heading(int section) const {
    if (!story::isScene(section)) {
        const QJsonObject first = file.storyBetween(story::place(section), story::place(section + 1), 1).value(0).value;
        return {section, std::max(1, first["evening"].toInt()),
                section == 1 ? Text::tr("Before the first scene") : Text::tr("After scene %1").arg(section / 2)};
    }
    const QJsonValue record = file.record({shelves::scene, section / 2});
    if (!record.isObject())
        return {section};
    const auto scene = json::as<Scene>(record["scene"], "scene");
    QString kind = narrator.plain("scene." + scene.kind, {{"lead", member(scene.lead).value_or(CastMember()).name}});
    if (const std::optional<CastMember> &winner = member(scene.winner))
        kind = Text::tr("%1, won by %2").arg(kind, winner->name);
    QStringList setting{scene.place, scene.time};
    setting.removeAll(QString());
    QStringList caption{Text::tr("Scene %1").arg(scene.number), scene.flashback ? Text::tr("Flashback") : QString(),
                        setting.isEmpty() ? QString() : kind};
    caption.removeAll(QString());
    return {section, std::max(1, scene.evening), setting.isEmpty() ? kind : setting.join(", "), caption.join(" · "),
            record["scene"].toObject()};
}

void Story::forEachHeading(const std::function<void(const Heading &, bool)> &visit) const {
    int evening = 0;
    for (int section = 0; (section = sectionOfFirst(file.storyBetween(story::place(section + 1) - 1, end, 1))) > 0;) {
        const Heading next = heading(section);
        visit(next, next.evening > std::exchange(evening, std::max(evening, next.evening)));
    }
}

int Story::sectionBefore(int section, const QStringList &filter) const {
    if (!filter.isEmpty())
        return file.index().sectionTagged(filter, section - 1, false);
    return sectionOfFirst(file.storyBetween(story::place(section), 0, 1));
}

const std::optional<CastMember> &Story::member(int id) const {
    const auto [known, isNew] = m_members.try_emplace(id);
    if (isNew)
        known->second = castMember(id, position.state(), file);
    return known->second;
}

int Story::colourOf(const CastMember &member) const {
    return member.kind == CastKind::Character ? position.table().colourOf(member.seat) : -1;
}

int Story::likeness(int member, const QString &slot) const {
    const int picture = file.record({shelves::likeness, member})[slot].toInt();
    return picture != 0 && file.keepsakes().hasPicture(picture) ? picture : 0;
}

QString Story::spell(const Prose &prose, const std::function<QString(const CastMember &)> &write) const {
    QString text;
    qsizetype done = 0;
    for (const Mention &mention : prose.mentions) {
        const std::optional<CastMember> &named = member(mention.member);
        if (!named || mention.at < done)
            continue;
        text += prose.text.mid(done, mention.at - done) + write(*named);
        done = qsizetype{mention.at} + mention.length;
    }
    return text + prose.text.mid(done);
}

QString Story::spell(const Prose &prose, const QString &prefix) const {
    return spell(prose, [&](const CastMember &named) { return prefix + named.name; });
}

} // namespace glovebox
