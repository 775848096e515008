#include "core/games/shifting-gears/rules.h"
#include "core/size_limits.h"

namespace glovebox::shifting_gears {
namespace {

/// The skill keeps its id, so one that was used stays used for the contest.
void reword(Skill &skill, const QString &text) {
    skill.earlier.append(std::exchange(skill.name, text));
    if (skill.earlier.size() > limits::listLength)
        skill.earlier.removeFirst();
    skill.objections.clear();
}

QJsonObject about(const Skill &skill, const Racer &racer, const Play &play) {
    return {{"racer", named(racer, play.table)}, {"skill", said::quote(skill.name)}};
}

/// Uses up the one skill that a real life scene earns its driver.
void earnSkill(const Racer &racer, State &state, Play &play) {
    const Life *life = state.lifeIn(play.table.currentScene);
    const bool drives = life != nullptr && life->driver.racer == racer.id;
    play.limit(drives, "skill-in-scene", Text::tr("A racer learns a skill only in their own real life scene."));
    if (drives)
        play.limit(!std::exchange(state.life(play.table).skillAdded, true), "skill-in-scene",
                   Text::tr("A real life scene earns one skill, and this one has been added."));
}

struct AddSkill {
    Ref racer;
    Attribute attribute = Attribute::Racing;
    QString text;
    std::optional<Ref> replaces;
    GLOVEBOX_FIELDS(racer, attribute, text, replaces)
};

void replaceSkill(const AddSkill &action, const Ref &old, Racer &racer, Play &play) {
    Skill &skill = racer.skill(old);
    require(skill.attribute == action.attribute,
            Text::tr("“%1” is not under %2.").arg(skill.name, nameOf(action.attribute)));
    play.limit(racer.skillsUnder(action.attribute) >= racer.attributes.skillLimit(action.attribute), "replacing",
               Text::tr("A new skill replaces an old one only where the list is full."));
    const QString before = skill.name;
    reword(skill, freshWording(action.text, racer, skill.id));
    skill.note.clear();
    QJsonObject args = about(skill, racer, play);
    args["before"] = said::quote(before);
    play.tell("skill.replaced", args);
}

void addSkill(const AddSkill &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    if (!racer.isUnfinished())
        earnSkill(racer, state, play);
    if (action.replaces)
        return replaceSkill(action, *action.replaces, racer, play);

    if (racer.status == Status::Draft)
        play.limit(racer.skills.size() < startingSkills, "eight-skills",
                   Text::tr("A racer starts with just eight skills."));
    limitSkillsUnder(action.attribute, racer.skillsUnder(action.attribute) + 1, racer, play);
    requireRoom(racer.skills.size());
    racer.skills.append({play.table.newId(), action.attribute, freshWording(action.text, racer, 0)});
    const QJsonObject args = about(racer.skills.constLast(), racer, play);
    racer.isUnfinished() ? play.record("skill.written", args) : play.tell("skill.learned", args);
}

struct EditSkill {
    Ref racer;
    Ref skill;
    QString text;
    GLOVEBOX_FIELDS(racer, skill, text)
};

void rewriteSkill(const EditSkill &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    Skill &skill = racer.skill(action.skill);
    const QString before = skill.name;
    reword(skill, freshWording(action.text, racer, skill.id));
    QJsonObject args = about(skill, racer, play);
    args["before"] = said::quote(before);
    play.tell("skill.rewritten", args);
}

void noteSkill(const EditSkill &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    Skill &skill = racer.skill(action.skill);
    skill.note = cleanProse(action.text, limits::detailLength);
    play.record("skill.noted", about(skill, racer, play));
}

struct ForSkill {
    Ref racer;
    Ref skill;
    GLOVEBOX_FIELDS(racer, skill)
};

void removeSkill(const ForSkill &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    const Skill skill = racer.skill(action.skill);
    removeId(racer.skills, skill.id);
    const QJsonObject args = about(skill, racer, play);
    racer.isUnfinished() ? play.record("skill.removed", args) : play.tell("skill.removed", args);
}

struct Object {
    Ref player;
    Ref racer;
    Ref skill;
    QString reason;
    GLOVEBOX_FIELDS(player, racer, skill, reason)
};

void object(const Object &action, State &state, Play &play) {
    const Seat &seat = play.table.seat(action.player);
    Racer &racer = state.racer(action.racer);
    Skill &skill = racer.skill(action.skill);
    require(seat.id != racer.seat,
            Text::tr("An objection comes from another player. You can simply rewrite your own skill."));
    require(seat.presence != Presence::Left, Text::tr("%1 has left the campaign.").arg(seat.name));
    require(findIf(skill.objections, [&](const Objection &each) { return each.seat == seat.id; }) == nullptr,
            Text::tr("%1 already objects to this skill.").arg(seat.name));
    skill.objections.append({play.table.newId(), seat.id, cleanName(action.reason)});

    play.actAs(seat.id);
    QJsonObject args = about(skill, racer, play);
    args["player"] = said::player(seat);
    const QString &reason = skill.objections.constLast().reason;
    args["reason"] = said::quote(reason);
    play.tell(reason.isEmpty() ? "objection.raised" : "objection.argued", args);
}

struct ForObjection {
    Ref player;
    Ref racer;
    Ref skill;
    GLOVEBOX_FIELDS(player, racer, skill)
};

void liftObjection(const ForObjection &action, const QString &how, State &state, Play &play) {
    const Seat &seat = play.table.seat(action.player);
    Racer &racer = state.racer(action.racer);
    Skill &skill = racer.skill(action.skill);
    require(skill.objections.removeIf([&](const Objection &each) { return each.seat == seat.id; }) > 0,
            Text::tr("%1 has no objection to this skill.").arg(seat.name));
    QJsonObject args = about(skill, racer, play);
    args["player"] = said::player(seat);
    play.tell(how, args);
}

void withdrawObjection(const ForObjection &action, State &state, Play &play) {
    play.actAs(play.table.seat(action.player).id);
    liftObjection(action, "objection.withdrawn", state, play);
}

void dismissObjection(const ForObjection &action, State &state, Play &play) {
    liftObjection(action, "objection.dismissed", state, play);
}

} // namespace

QString freshWording(const QString &typed, const Racer &racer, int forSkill) {
    QString text = cleanName(typed);
    require(!text.isEmpty(), Text::tr("A skill needs a few words."));
    for (const Skill &other : racer.skills)
        require(other.id == forSkill ? other.name != text : !sameWords(other.name, text),
                Text::tr("This racer already has the skill “%1”.").arg(other.name));
    return text;
}

void limitSkillsUnder(Attribute attribute, int skills, const Racer &racer, Play &play) {
    const int limit = racer.attributes.skillLimit(attribute);
    if (racer.status == Status::Draft || play.house().isOn(house::skillLimitInPlay))
        play.limit(skills <= limit, "skills-under-attribute",
                   Text::tr("%1 holds at most %n skill(s): the larger of the other two attributes.", nullptr, limit)
                       .arg(nameOf(attribute)));
}

void addSkillActions(Actions &actions) {
    actions.add("add-skill", addSkill);
    actions.add("rewrite-skill", rewriteSkill);
    actions.add("note-skill", noteSkill);
    actions.add("remove-skill", removeSkill);
    actions.add("object", object);
    actions.add("withdraw-objection", withdrawObjection);
    actions.add("dismiss-objection", dismissObjection);
}

} // namespace glovebox::shifting_gears
