// A racer apart from any campaign: no ids, no player and no objections.

#include "core/games/shifting-gears/paperwork.h"
#include "core/games/shifting-gears/rules.h"
#include "core/size_limits.h"

namespace glovebox::shifting_gears {
namespace {

struct LooseSkill {
    Attribute attribute = Attribute::Racing;
    QString name;
    QString note;
    QStringList earlier;
    GLOVEBOX_FIELDS(attribute, name, note, earlier)
};

struct LooseItem {
    QString name;
    QString about;
    GLOVEBOX_FIELDS(name, about)
};

struct RacerFile {
    QString name;
    Attributes attributes;
    Resources resources;
    int victory = 0;
    int wins = 0;
    QList<LooseSkill> skills = {};
    QMap<QString, QString> details = {};
    QList<LooseItem> people = {};
    QList<LooseItem> parts = {};
    GLOVEBOX_FIELDS(name, attributes, resources, victory, wins, skills, details, people, parts)
};

QList<LooseItem> loosened(const QList<Item> &items) {
    QList<LooseItem> loose;
    for (const Item &item : items)
        loose.append({item.name, item.about});
    return loose;
}

/// An item keeps the id of its namesake in `before`, so that mentions of a person still lead to them.
QList<Item> adopted(const QList<LooseItem> &loose, QList<Item> before, Table &table) {
    requireRoom(loose.size() - 1);
    QList<Item> items;
    for (const LooseItem &item : loose) {
        const Item *known = findIf(before, [&](const Item &each) { return sameWords(each.name, item.name); });
        items.append({known != nullptr ? known->id : table.newId(), cleanName(item.name),
                      cleanProse(item.about, limits::detailLength)});
        removeId(before, items.constLast().id);
    }
    return items;
}

void fillIn(Racer &racer, const RacerFile &file, Play &play) {
    racer.attributes = file.attributes;
    racer.resources = file.resources;
    racer.victory = file.victory;
    racer.wins = file.wins;
    racer.people = adopted(file.people, racer.people, play.table);
    racer.parts = adopted(file.parts, {}, play.table);
    racer.details.clear();
    describeRacer(file.details, racer, play);
    requireRoom(file.skills.size() - 1);
    racer.skills.clear();
    for (const LooseSkill &skill : file.skills)
        racer.skills.append({play.table.newId(), skill.attribute, freshWording(skill.name, racer, 0),
                             cleanProse(skill.note, limits::detailLength), skill.earlier});
}

} // namespace

QJsonObject exportRacer(const Racer &racer) {
    require(!racer.isUnfinished(), Text::tr("Finish the racer first."));
    RacerFile file{racer.name, racer.attributes, racer.resources,        racer.victory,        racer.wins,
                   {},         racer.details,    loosened(racer.people), loosened(racer.parts)};
    for (const Skill &skill : racer.skills)
        file.skills.append({skill.attribute, skill.name, skill.note, skill.earlier});
    return json::write(file);
}

int importRacer(const QJsonObject &file, const Seat &seat, int replaced, State &state, Play &play) {
    const auto given = json::as<RacerFile>(file, "character");
    Racer &racer = replaced != 0 ? state.racer({replaced}) : beginRacer(seat, Status::Paper, state, play);
    withdrawFromScenes(racer, state, play.table);
    racer.seat = seat.id;
    racer.status = Status::Paper;
    racer.name = freeCharacterName(given.name, racer, state.racers);
    fillIn(racer, given, play);
    check(racer);
    play.limit(racer.skills.size() >= startingSkills, "eight-skills",
               Text::tr("“skills” holds fewer than the eight that a racer starts with."));

    // Where the player races someone else, the newcomer waits as a finished draft.
    if (state.racerAt(seat.id) == nullptr) {
        enterPlay(racer, state, play);
    } else {
        limitToFullSheet(racer, play);
        play.record("racer.waiting", {{"racer", named(racer, play.table)}});
    }
    return racer.id;
}

} // namespace glovebox::shifting_gears
