#include "core/games/shifting-gears/game.h"

#include "core/games/shifting-gears/paperwork.h"
#include "core/games/shifting-gears/rules.h"
#include "core/games/shifting-gears/view.h"
#include "core/model/stored_state.h"

namespace glovebox::shifting_gears {
namespace {

const Actions &actions() {
    static const Actions all = [] {
        Actions table;
        for (const auto add : {addCreationActions, addSkillActions, addSheetActions, addCycleActions, addContestActions,
                               addRaceActions, addLifeActions, addUpgradeActions, addCorrectionActions})
            add(table);
        return table;
    }();
    return all;
}

class ShiftingGears : public StoredState<State> {
public:
    using StoredState::StoredState;

    std::unique_ptr<GameState> clone() const override { return std::make_unique<ShiftingGears>(m_state); }
    void check(const Table &table) const override { shifting_gears::check(m_state, table); }

    bool act(const QString &name, const QJsonObject &fields, Play &play) override {
        if (!actions().has(name))
            return false;
        actions().run(name, fields, m_state, play);
        return true;
    }
    void presenceChanged(const Seat &seat, Play &play) override {
        shifting_gears::presenceChanged(seat, m_state, play);
    }
    void sceneClosing(bool abandoned, Play &play) override { shifting_gears::sceneClosing(abandoned, m_state, play); }

    QJsonObject view(const Table &table) const override { return shifting_gears::view(m_state, table); }
    QJsonValue answer(const QString &question, const QJsonObject &fields, const Table &table) const override {
        return questions().has(question) ? questions().run(question, fields, m_state, table) : QJsonValue();
    }

    Standings standings() const override {
        Standings result{{{"wins"}, {"victory"}, {"car", true}, {"job", true}, {"friends", true}}, {}};
        for (const Racer &racer : m_state.racers)
            if (!racer.isUnfinished())
                result.rows.append(
                    {racer.id,
                     racer.name,
                     racer.seat,
                     racer.status == Status::Retired,
                     {racer.wins, racer.victory, racer.resources.car, racer.resources.job, racer.resources.friends}});
        return std::move(result).ranked();
    }

    QHash<QString, QStringList> ideaWords(int character, const Table &table) const override {
        QHash<QString, QStringList> words{{"name", {Text::tr("the leader")}},
                                          {"boss", {Text::tr("the boss")}},
                                          {"friend", {Text::tr("an old friend")}},
                                          {"car", {Text::tr("car")}}};
        const Racer *racer = findIf(m_state.racers, [character](const Racer &each) { return each.id == character; });
        if (racer == nullptr)
            return words;
        QStringList friends;
        for (const Item &person : racer->people)
            friends.append(person.name);
        const auto use = [&](const char *gap, QStringList own) {
            own.removeAll(QString());
            if (!own.isEmpty())
                words[gap] = own;
        };
        use("name", {displayName(*racer, table)});
        use("boss", {excerpt(racer->details["boss"])});
        use("friend", friends);
        use("car", {excerpt(racer->details.value("model", racer->details["make"]))});
        return words;
    }

    QList<CastMember> cast() const override { return castOf(m_state); }
    void editCast(const CastMember &member) override { shifting_gears::editCast(member, m_state); }
    Sheet sheet(int character, const Table &table) const override {
        return sheetOf(character != 0 ? &m_state.racer({character}) : nullptr, table);
    }
    QJsonObject exportCharacter(int character) const override { return exportRacer(m_state.racer({character})); }
    int importCharacter(const QJsonObject &character, const Seat &seat, int replaced, Play &play) override {
        return importRacer(character, seat, replaced, m_state, play);
    }
};

std::unique_ptr<GameState> load(const QJsonValue &saved) {
    return std::make_unique<ShiftingGears>(json::as<State>(saved, "play"));
}

} // namespace

const Game &game() {
    constexpr const char *gaps =
        QT_TRANSLATE_NOOP("glovebox::Text", "{name}, {boss}, {friend} and {car} are filled in from the racer's sheet.");
    static const Game definition{
        .key = "shifting-gears",
        .title = "Shifting Gears",
        .author = "Adam Dray",
        .pitch =
            QT_TRANSLATE_NOOP("glovebox::Text", "Street racers by night, in over their heads by day. No game master."),
        .fewestPlayers = 2,
        .mostPlayers = 8,
        .wording = wording(),
        .rulebook = rulebook,
        .load = load,
        .ideas = ideas,
        .openTopics = {{"race-trouble", QT_TRANSLATE_NOOP("glovebox::Text", "Trouble in races"), gaps},
                       {"life-trouble", QT_TRANSLATE_NOOP("glovebox::Text", "Trouble in real life"), gaps}},
        .oddsQueries = oddsQueries(),
        .sceneKinds = {"race", "life"},
        .pictureSlots = {"portrait", "car"},
    };
    return definition;
}

} // namespace glovebox::shifting_gears
