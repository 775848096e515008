// Making a Shifter.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

void limitLevel(int level, Play &play) {
    const int highest = play.house()[house::skillHighest];
    play.limit(level <= highest, "skill-range", Text::tr("A skill goes no higher than %1.").arg(highest));
}

void limitPoints(const Shifter &shifter, Play &play) {
    const int points = play.house()[house::skillPoints];
    play.limit(shifter.pointsSpent() <= points, "points",
               Text::tr("A Shifter has %n point(s) for skills.", nullptr, points));
}

void tellChange(const QString &kind, const QJsonObject &args, const Shifter &shifter, Play &play) {
    play.tell(shifter.isUnfinished() || isExtra(shifter, play.table) ? Weight::Bookkeeping : Weight::Story, kind,
              args | QJsonObject{{"who", named(shifter, play.table)}});
}

struct SetSkill {
    Ref character;
    QString skill;
    QString family;
    int level = 0;
    GLOVEBOX_FIELDS(character, skill, family, level)
};

void setOrdinarySkill(const QString &name, const SetSkill &action, Shifter &shifter, const Table &table) {
    Skill *skill = findIf(shifter.skills, [&](const Skill &each) { return sameWords(each.name, name); });
    if (skill == nullptr) {
        requireRoom(shifter.skills.size());
        skill = &shifter.skills.emplace_back(Skill{name, {}});
    }
    skill->family = listsOf(table).row("families", action.family.isEmpty() ? skill->family : action.family).id;
    skill->level = action.level;
    shifter.skills.removeIf([](const Skill &each) { return each.level == 0; });
}

void setSkill(const SetSkill &action, State &state, Play &play) {
    Shifter &shifter = actingCharacter(state.characters, action.character, play);
    const QString name = cleanName(action.skill);
    require(!name.isEmpty(), Text::tr("Write a name first."));
    requireWithin(action.level, 0, highestLevel, Text::tr("A skill"));
    const int before = shifter.pointsSpent();
    const bool shifting = skilledAbilities().contains(name.toLower());
    if (shifting)
        shifter.shifting[name.toLower()] = action.level;
    else
        setOrdinarySkill(name, action, shifter, play.table);
    if (shifter.pointsSpent() > before && !isExtra(shifter, play.table)) {
        limitLevel(action.level, play);
        limitPoints(shifter, play);
    }
    tellChange(
        "skill.set",
        {{"skill", shifting ? QJsonValue(said::phrase(name.toLower())) : QJsonValue(name)}, {"level", action.level}},
        shifter, play);
}

struct SetSpeciality {
    Ref character;
    QString family;
    GLOVEBOX_FIELDS(character, family)
};

void setSpeciality(const SetSpeciality &action, State &state, Play &play) {
    Shifter &shifter = actingCharacter(state.characters, action.character, play);
    const HouseLists lists = listsOf(play.table);
    play.limit(shifter.isUnfinished() || isExtra(shifter, play.table), "speciality",
               Text::tr("A Speciality is chosen once, at creation."));
    shifter.speciality = lists.row("families", action.family).id;
    tellChange("speciality.set", {{"family", lists.said("families", shifter.speciality)}}, shifter, play);
}

struct SetShiftbox {
    Ref character;
    Shiftbox shiftbox = Shiftbox::Marauder;
    GLOVEBOX_FIELDS(character, shiftbox)
};

void setShiftbox(const SetShiftbox &action, State &state, Play &play) {
    Shifter &shifter = actingCharacter(state.characters, action.character, play);
    play.limit(state.mission.where(shifter.id).variant() == nexus || isExtra(shifter, play.table), "shiftbox",
               Text::tr("Shiftboxes are exchanged at Nexus."));
    shifter.shiftbox = action.shiftbox;
    tellChange("shiftbox.set", {{"box", said::phrase(keyOf(action.shiftbox))}}, shifter, play);
}

} // namespace

void Rules::limitToFullSheet(const Shifter &shifter, const State & /*state*/, Play &play) {
    const HouseLists lists = listsOf(play.table);
    for (const int level : shifter.shifting)
        limitLevel(level, play);
    for (const Skill &skill : shifter.skills) {
        lists.row("families", skill.family);
        limitLevel(skill.level, play);
    }
    limitPoints(shifter, play);
    require(!shifter.speciality.isEmpty(), Text::tr("Choose a Speciality first."));
    lists.row("families", shifter.speciality);
    require(shifter.shiftbox.has_value(), Text::tr("Choose a shiftbox first."));
    require(shifter.details.contains("variant"), Text::tr("Name the natural variant first."));
}

void addSheetActions(Actions &actions) {
    actions.add("set-skill", setSkill);
    actions.add("set-speciality", setSpeciality);
    actions.add("set-shiftbox", setShiftbox);
}

} // namespace glovebox::shifter
