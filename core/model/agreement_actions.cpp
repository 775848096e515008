// What the table agrees among itself: the title, house rules, lines and veils, and its own ideas.

#include "core/model/lookup.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

namespace glovebox {
namespace {

QString someText(const QString &typed, const QString &otherwise = Text::tr("There is no text to add.")) {
    QString text = cleanName(typed);
    require(!text.isEmpty(), otherwise);
    return text;
}

struct RenameCampaign {
    QString title;
    GLOVEBOX_FIELDS(title)
};

void renameCampaign(const RenameCampaign &action, Play &play) {
    play.table.title = someText(action.title, Text::tr("A campaign needs a title."));
    play.record("campaign.renamed", {{"title", said::quote(play.table.title)}});
}

struct SetHouseRule {
    QString rule;
    std::optional<int> value; ///< None resets the rule.
    GLOVEBOX_FIELDS(rule, value)
};

void setHouseRule(const SetHouseRule &action, Play &play) {
    const QList<HouseRule> rules = houseRulesIn(play.game.rulebook());
    QStringList keys;
    for (const HouseRule &each : rules)
        keys.append(each.key);
    const HouseRule &rule = rules[json::choose(keys, action.rule, "rule")];
    const QString label = QString("house.") + rule.key;
    const int before = play.house()[rule];
    const int after = action.value.value_or(rule.standard);
    requireWithin(after, rule.lowest, rule.highest, Narrator(play.game.wording).plain(label));
    require(after != before, Text::tr("The rule is set that way already."));

    play.table.houseRules[rule.key] = after;
    const auto shown = [&](int value) {
        return rule.isSwitch() ? QJsonValue(said::phrase("switch." + QString::number(value))) : QJsonValue(value);
    };
    play.tell("house-rule.changed",
              {{"rule", said::phrase(label)}, {"before", shown(before)}, {"after", shown(after)}});
}

struct AddBoundary {
    BoundaryKind kind = BoundaryKind::Line;
    QString text;
    GLOVEBOX_FIELDS(kind, text)
};

// Lines and veils name no seat, so nobody can look up who asked for one.
void addBoundary(const AddBoundary &action, Play &play) {
    requireRoom(play.table.boundaries.size());
    play.table.boundaries.append({play.table.newId(), action.kind, someText(action.text)});
    play.record("boundary." + keyOf(action.kind));
}

struct RemoveBoundary {
    Ref boundary;
    GLOVEBOX_FIELDS(boundary)
};

void removeBoundary(const RemoveBoundary &action, Play &play) {
    QList<Boundary> &boundaries = play.table.boundaries;
    removeId(boundaries, lookUp(boundaries, action.boundary, Text::tr("There is no line or veil “%1”.")).id);
    play.record("boundary.removed");
}

struct AddIdea {
    QString topic;
    QString text;
    GLOVEBOX_FIELDS(topic, text)
};

void addIdea(const AddIdea &action, Play &play) {
    QStringList topics;
    for (const IdeaTopic &topic : play.game.openTopics)
        topics.append(topic.key);
    requireRoom(play.table.ownIdeas.size());
    const OwnIdea idea{play.table.newId(), topics[json::choose(topics, action.topic, "topic")], someText(action.text)};
    play.table.ownIdeas.append(idea);
    play.record("idea.added", {{"idea", said::quote(idea.name)}});
}

struct RemoveIdea {
    Ref idea;
    GLOVEBOX_FIELDS(idea)
};

void removeIdea(const RemoveIdea &action, Play &play) {
    const OwnIdea idea = lookUp(play.table.ownIdeas, action.idea, Text::tr("The table has no idea “%1”."));
    removeId(play.table.ownIdeas, idea.id);
    play.record("idea.removed", {{"idea", said::quote(idea.name)}});
}

} // namespace

void addAgreementActions(SharedActions &actions) {
    actions.add("rename-campaign", renameCampaign);
    actions.add("set-house-rule", setHouseRule);
    actions.add("add-boundary", addBoundary);
    actions.add("remove-boundary", removeBoundary);
    actions.add("add-idea", addIdea);
    actions.add("remove-idea", removeIdea);
}

} // namespace glovebox
