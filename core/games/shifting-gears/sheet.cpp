#include "core/games/shifting-gears/paperwork.h"
#include "core/games/shifting-gears/words.h"
#include "core/model/typed_text.h"

namespace glovebox::shifting_gears {
namespace {

class SheetWriter {
public:
    explicit SheetWriter(const Racer *racer) : m_blank(racer == nullptr), m_racer(m_blank ? Racer() : *racer) {}

    QList<QList<Sheet::Box>> bands() const {
        QList<Sheet::Box> attributes;
        for (const Attribute attribute : allAttributes)
            attributes.append({nameOf(attribute), dice(m_racer.attributes[attribute]), skills(attribute), 6});

        const QList<Sheet::Row> car{{Text::tr("Year, make, model"), m_racer.carName()},
                                    detail(Text::tr("Condition"), "condition")};
        const QList<Sheet::Row> job{
            detail(Text::tr("Work"), "job"), detail(Text::tr("Boss"), "boss"), {{}, m_racer.details["boss-notes"]}};
        const QList<Sheet::Row> style{detail(Text::tr("Age"), "age"), detail(Text::tr("From"), "origin"),
                                      detail(Text::tr("Ethnicity"), "ethnicity"),
                                      detail(Text::tr("Parents"), "parents")};
        const QList<Sheet::Row> manner{detail(Text::tr("Looks"), "looks"), detail(Text::tr("Quirks"), "quirks"),
                                       detail(Text::tr("For fun"), "pastimes")};
        return {attributes,
                {{nameOf(Resource::Car), dice(m_racer.resources.car), car + items(m_racer.parts), 5},
                 {nameOf(Resource::Job), dice(m_racer.resources.job), job, 5},
                 {nameOf(Resource::Friends), dice(m_racer.resources.friends), items(m_racer.people), 5}},
                {{Text::tr("Background"), {}, style},
                 {Text::tr("Style"), {}, manner},
                 {Text::tr("Victory dice"),
                  number(m_racer.victory),
                  {{Text::tr("Wins"), number(m_racer.wins)}, detail(Text::tr("Notes"), "notes")},
                  3}}};
    }

private:
    QString number(int value) const { return m_blank ? QString() : QString::number(value); }
    QString dice(int count) const { return Text::tr("%1d6").arg(number(count)); }
    Sheet::Row detail(const QString &label, const char *key) const { return {label, m_racer.details[key]}; }

    static QString withNote(const QString &name, const QString &note) {
        return note.isEmpty() ? name : Text::tr("%1: %2").arg(name, note);
    }

    static QList<Sheet::Row> items(const QList<Item> &list) {
        QList<Sheet::Row> rows;
        for (const Item &item : list)
            rows.append({{}, withNote(item.name, item.about)});
        return rows;
    }

    QList<Sheet::Row> skills(Attribute attribute) const {
        QList<Sheet::Row> rows;
        for (const Skill &skill : m_racer.skills)
            if (skill.attribute == attribute)
                rows.append({skill.objections.isEmpty() ? QString() : Text::tr("Objected to"),
                             withNote(skill.name, skill.note)});
        return rows;
    }

    bool m_blank;
    Racer m_racer;
};

} // namespace

Sheet sheetOf(const Racer *racer, const Table &table) {
    Sheet sheet{{}, {}, -1, "car", {}, SheetWriter(racer).bands()};
    if (racer != nullptr)
        sheet.sign(*racer, table);
    return sheet;
}

QList<CastMember> castOf(const State &state) {
    QList<CastMember> characters;
    QList<CastMember> people;
    for (const Racer &racer : state.racers) {
        if (racer.name.isEmpty())
            continue;
        characters.append(
            {racer.id, CastKind::Character, racer.name, racer.details["notes"], false, racer.carName(), racer.seat});
        if (racer.details.contains("boss"))
            people.append({racer.bossId, CastKind::Person, excerpt(racer.details["boss"]), racer.details["boss-notes"],
                           false, Text::tr("%1's boss").arg(racer.name), racer.seat});
        for (const Item &person : racer.people)
            people.append({person.id, CastKind::Person, person.name, person.about, false,
                           Text::tr("Close to %1").arg(racer.name), racer.seat});
    }
    return characters + people;
}

void editCast(const CastMember &member, State &state) {
    for (Racer &racer : state.racers) {
        if (racer.id == member.id) {
            racer.name = member.name;
            racer.setDetail("notes", member.about);
        } else if (racer.bossId == member.id) {
            if (excerpt(racer.details["boss"]) != member.name)
                racer.setDetail("boss", member.name);
            racer.setDetail("boss-notes", member.about);
        }
        for (Item &person : racer.people)
            if (person.id == member.id)
                person = {member.id, member.name, member.about};
    }
}

} // namespace glovebox::shifting_gears
