#include "core/games/shifting-gears/view.h"

#include "core/games/shifting-gears/house.h"
#include "core/games/shifting-gears/words.h"
#include "core/model/lookup.h"

namespace glovebox::shifting_gears {
namespace {

class Viewer {
public:
    Viewer(const State &state, const Table &table) : m_state(state), m_table(table), m_rules(table.houseRules) {}

    QJsonObject whole() const {
        QJsonArray racers;
        for (const Racer &racer : m_state.racers)
            racers.append(sheet(racer));
        const QList<Racer> waiting = m_state.waiting(m_table);
        const Race *race = m_state.raceIn(m_table.currentScene);
        const Life *life = m_state.lifeIn(m_table.currentScene);
        return {{"chapter", chapter(race, life)},
                {"cycle", m_state.cycle},
                {"racers", racers},
                {"next", waiting.isEmpty() ? 0 : waiting.first().id},
                {"race", race != nullptr ? raceView(*race) : QJsonValue()},
                {"life", life != nullptr ? lifeView(*life) : QJsonValue()}};
    }

private:
    QString chapter(const Race *race, const Life *life) const {
        if (race != nullptr)
            return "race";
        if (life != nullptr)
            return life->phase == LifePhase::Done ? "upgrade" : "life";
        return m_state.presentRacers(m_table).size() < 2 ? "racers" : "cycle";
    }

    QJsonObject player(int id) const {
        const Seat &seat = m_table.seat({id});
        return {{"seat", id}, {"player", seat.name}, {"colour", seat.colour}, {"presence", keyOf(seat.presence)}};
    }

    QJsonObject badge(const Racer &racer) const {
        // A model that is only a number would read as "1972 510" without its make.
        QString model = racer.details["model"];
        if (std::ranges::none_of(model, [](QChar each) { return each.isLetter(); }))
            model.prepend(racer.details["make"] + ' ');
        return glovebox::badge(racer, m_table) |
               QJsonObject{{"car", racer.carName()}, {"subtitle", (racer.details["year"] + ' ' + model).simplified()}};
    }

    QJsonArray skillsUnder(Attribute attribute, const Racer &racer) const {
        QJsonArray skills;
        for (const Skill &skill : racer.skills) {
            if (skill.attribute != attribute)
                continue;
            QJsonArray objections;
            for (const Objection &objection : skill.objections)
                objections.append(json::write(objection) | player(objection.seat));
            skills.append(json::write(skill) | QJsonObject{{"objections", objections}});
        }
        return skills;
    }

    QJsonObject sheet(const Racer &racer) const {
        QJsonArray columns;
        for (const Attribute attribute : allAttributes) {
            const Resource resource = resourceFrom(attribute);
            columns.append(QJsonObject{{"id", keyOf(attribute)},
                                       {"name", nameOf(attribute)},
                                       {"dice", racer.attributes[attribute]},
                                       {"skillLimit", racer.attributes.skillLimit(attribute)},
                                       {"skills", skillsUnder(attribute, racer)},
                                       {"resource", keyOf(resource)},
                                       {"resourceName", nameOf(resource)},
                                       {"value", racer.resources[resource]},
                                       {"faces", json::write(racer.resourceRolls.value(columns.size()))}});
        }
        const Turn turn = m_state.turnAt(racer.seat);
        const Scene *scene = findIf(m_table.scenes, [&](const Scene &each) { return each.lead == racer.id; });
        return badge(racer) | QJsonObject{{"columns", columns},
                                          {"spareDice", attributeDice - racer.attributes.total()},
                                          {"skillsToWrite", startingSkills - racer.skills.size()},
                                          {"flagged", racer.flaggedSkills()},
                                          {"rolled", !racer.resourceRolls.isEmpty()},
                                          {"troubleDice", racer.attributes.troubleDice()},
                                          {"pool", racer.racePool()},
                                          {"victory", racer.victory},
                                          {"largestStake", largestStake(racer)},
                                          {"wins", racer.wins},
                                          {"details", json::write(racer.details)},
                                          {"people", json::write(racer.people)},
                                          {"parts", json::write(racer.parts)},
                                          {"owed", turn.owed},
                                          {"taken", turn.taken},
                                          {"scene", scene != nullptr ? scene->number : 0}};
    }

    static QJsonObject score(const Side &side, int pool, int nextDice) {
        return {{"pool", pool},
                {"nextDice", nextDice},
                {"faces", json::write(side.faces)},
                {"match", side.match()},
                {"points", side.points()}};
    }

    QJsonObject boosts(const Side &side, const Racer &racer, Attribute fitting, int began) const {
        QJsonArray skills;
        for (const Skill &skill : racer.skills)
            if (skill.attribute == fitting)
                skills.append(QJsonObject{{"id", skill.id},
                                          {"name", skill.name},
                                          {"spent", isSpent(side, skill, m_rules)},
                                          {"barred", isBarred(skill, began > 0 ? began : m_table.bookkeeping.lastId)}});
        return {{"skills", skills}};
    }

    QJsonObject raceView(const Race &race) const {
        QJsonArray lanes;
        for (const Side &side : race.sides) {
            const Racer &racer = m_state.racer({side.racer});
            const int pool = race.poolOf(side, racer);
            QJsonObject lane = badge(racer) | score(side, pool, race.nextRoundDice(racer.id, pool, m_rules)) |
                               boosts(side, racer, Attribute::Racing, race.began);
            lane["out"] = !race.has(racer.id);
            lane["tied"] = race.tied.contains(racer.id);
            if (race.phase == RacePhase::Photo) {
                const PhotoRoll *roll =
                    findIf(race.photo, [&](const PhotoRoll &each) { return each.racer == racer.id; });
                lane["faces"] = json::write(roll != nullptr ? roll->faces : Faces());
                lane["match"] = roll != nullptr ? bestMatch(roll->faces).size : 0;
            }
            lanes.append(lane);
        }
        QJsonArray podium;
        for (const Placing &placing : race.podium) {
            const Side *side = findIf(race.sides, [&](const Side &each) { return each.racer == placing.racer; });
            podium.append(badge(m_state.racer({placing.racer})) | json::write(placing) |
                          QJsonObject{{"points", side != nullptr ? side->points() : 0}});
        }
        const bool decided = race.phase == RacePhase::Photo ? race.tied.size() == 1 : race.isAtTheLine();
        return json::write(race.finish) | QJsonObject{{"phase", keyOf(race.phase)},
                                                      {"number", race.number},
                                                      {"round", race.round},
                                                      {"atTheLine", decided},
                                                      {"complicationDice", m_rules[house::complicationDice]},
                                                      {"lanes", lanes},
                                                      {"podium", podium}};
    }

    QJsonObject lifeView(const Life &life) const {
        const Racer &racer = m_state.racer({life.driver.racer});
        const int pool = life.driverPool(racer);
        QJsonArray hands;
        for (const Hand &hand : life.hands)
            hands.append(json::write(hand) | player(hand.seat) | QJsonObject{{"id", hand.seat}});
        QJsonArray schedule;
        for (int round = 1; round <= life.rounds; ++round)
            schedule.append(life.troubleIn(round));
        const int nextTrouble = life.trouble.pool + life.stakeRoom();
        const bool mayUpgrade = life.phase == LifePhase::Done && racer.victory > 0 && !life.awaitsBurn() &&
                                life.upgrades.size() < m_rules[house::upgradesInScene];

        return json::write(life) |
               QJsonObject{{"driver", badge(racer) | score(life.driver, pool, pool) |
                                          boosts(life.driver, racer, life.attribute, life.began)},
                           {"trouble", score(life.trouble, life.trouble.pool, nextTrouble)},
                           {"attributeName", nameOf(life.attribute)},
                           {"resourceName", nameOf(life.resource)},
                           {"resourceValue", racer.resources[life.resource]},
                           {"hands", hands},
                           {"schedule", schedule},
                           {"stakeRoom", life.stakeRoom()},
                           {"atTheEnd", life.round >= life.rounds},
                           {"gain", winningGain(life.resource, m_rules)},
                           {"loss", std::min(m_rules[house::lifeLoss], racer.resources[life.resource])},
                           {"price", life.buyOffPrice(m_rules)},
                           {"mayUpgrade", mayUpgrade},
                           {"burnDice", life.awaitsBurn() ? life.upgrades.last().trade.burnDice(racer.resources) : 0}};
    }

    const State &m_state;
    const Table &m_table;
    HouseRules m_rules;
};

} // namespace

QJsonObject view(const State &state, const Table &table) {
    return Viewer(state, table).whole();
}

} // namespace glovebox::shifting_gears
