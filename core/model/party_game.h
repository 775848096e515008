#pragma once

#include "core/model/action_table.h"
#include "core/model/character.h"
#include "core/model/lookup.h"
#include "core/model/own_rows.h"
#include "core/model/play.h"
#include "core/model/stored_state.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {

/// An action that names only a character.
struct ForCharacter {
    Ref character;
    GLOVEBOX_FIELDS(character)
};

template <class List> GLOVEBOX_OUTLIVES_KEY auto &characterIn(List &characters, const Ref &ref) {
    return lookUp(characters, ref, Text::tr("There is no character “%1”."));
}

/// The character whose player takes this action.
template <class List> GLOVEBOX_OUTLIVES_KEY auto &actingCharacter(List &characters, const Ref &ref, Play &play) {
    auto &character = characterIn(characters, ref);
    play.actAs(character.seat);
    return character;
}

/// A name that no other character has.
template <class List> QString freeCharacterName(const QString &typed, const Character &character, const List &all) {
    QString name = cleanName(typed);
    require(!name.isEmpty() || character.isUnfinished(), Text::tr("A character needs a name."));
    for (const Character &other : all)
        require(name.isEmpty() || other.id == character.id || !sameWords(other.name, name),
                Text::tr("There is already a character called %1.").arg(other.name));
    return name;
}

/// The GameState of a game with a GM, whose players each run a few characters and whose GM runs extras. It has the
/// characters' comings and goings, their files, and plain scenes; `Rules` has the game itself, as static members.
template <class Rules> class PartyGame : public StoredState<typename Rules::State> {
    using StoredState<typename Rules::State>::m_state;

public:
    using State = Rules::State;
    using Member = decltype(State::characters)::value_type;
    using Actions = ActionTable<void, State &, Play &>;

    using StoredState<State>::StoredState;
    static std::unique_ptr<GameState> load(const QJsonValue &saved) {
        return std::make_unique<PartyGame>(saved.isNull() ? Rules::start() : json::as<State>(saved, "play"));
    }

    std::unique_ptr<GameState> clone() const override { return std::make_unique<PartyGame>(m_state); }
    void check(const Table &table) const override {
        for (const Member &character : m_state.characters) {
            checkCharacter(character, Rules::detailKeys(), table);
            Rules::check(character);
        }
        Rules::check(m_state);
    }

    bool act(const QString &name, const QJsonObject &fields, Play &play) override {
        static const Actions actions = allActions();
        if (!actions.has(name))
            return false;
        actions.run(name, fields, m_state, play);
        return true;
    }
    // The GM runs the character of a player who is away.
    void presenceChanged(const Seat & /*seat*/, Play & /*play*/) override {}
    void sceneClosing(bool abandoned, Play &play) override { Rules::sceneClosing(abandoned, m_state, play); }
    void eveningBegan(Play &play) override { Rules::eveningBegan(m_state, play); }

    QJsonObject view(const Table &table) const override { return Rules::view(m_state, table); }
    QJsonValue answer(const QString &question, const QJsonObject &fields, const Table &table) const override {
        if constexpr (requires { &Rules::answer; })
            return Rules::answer(question, fields, m_state, table);
        else
            return GameState::answer(question, fields, table);
    }
    Standings standings() const override {
        Standings result{Rules::standingsColumns(), {}};
        for (const Member &each : m_state.characters)
            if (!each.isUnfinished())
                result.rows.append(
                    {each.id, each.name, each.seat, each.status == Status::Retired, Rules::standing(each)});
        return std::move(result).ranked();
    }

    QList<CastMember> cast() const override {
        QList<CastMember> members;
        for (const Member &each : m_state.characters)
            if (!each.name.isEmpty())
                members.append({each.id, CastKind::Character, each.name, each.details["notes"], false,
                                excerpt(each.details["concept"]), each.seat});
        return members;
    }
    void editCast(const CastMember &member) override {
        Member &character = characterIn(m_state.characters, {member.id});
        character.name = member.name;
        character.setDetail("notes", member.about);
    }
    Sheet sheet(int character, const Table &table) const override {
        if (character == 0)
            return Rules::sheet(Rules::fresh(table), true, table);
        const Member &member = characterIn(m_state.characters, {character});
        Sheet filled = Rules::sheet(member, false, table);
        filled.sign(member, table);
        return filled;
    }

    QJsonObject exportCharacter(int character) const override {
        const Member &member = characterIn(m_state.characters, {character});
        require(!member.isUnfinished(), Text::tr("Finish the character first."));
        QJsonObject file = json::write(member);
        for (const char *key : {"id", "seat", "status"})
            file.remove(key);
        return file;
    }
    int importCharacter(const QJsonObject &character, const Seat &seat, int replaced, Play &play) override {
        requireRoom(m_state.characters.size());
        const QJsonObject seating{
            {"id", replaced != 0 ? replaced : play.table.newId()}, {"seat", seat.id}, {"status", "ready"}};
        auto given = json::as<Member>(adoptOwnRows(character, play) | seating, "character");
        given.name = freeCharacterName(given.name, given, m_state.characters);
        setDetails(std::exchange(given.details, {}), Rules::detailKeys(), given);
        Rules::check(given);
        Rules::requireFree(given, m_state);
        Member &member =
            (replaced != 0 ? characterIn(m_state.characters, {replaced}) : m_state.characters.emplace_back()) = given;
        enterPlay(member, m_state, play);
        return member.id;
    }

private:
    struct NewCharacter {
        Ref player;
        QString name;
        GLOVEBOX_FIELDS(player, name)
    };
    struct Describe {
        Ref character;
        std::optional<QString> name;
        QMap<QString, QString> details;
        GLOVEBOX_FIELDS(character, name, details)
    };
    struct StartScene {
        QString place;
        QString time;
        bool flashback = false;
        GLOVEBOX_FIELDS(place, time, flashback)
    };

    static QJsonObject who(const Member &character, const Play &play) {
        return {{"who", named(character, play.table)}};
    }

    static void newCharacter(const NewCharacter &action, State &state, Play &play) {
        const Seat &seat = play.table.seat(action.player);
        require(seat.presence != Presence::Left, Text::tr("%1 has left the campaign.").arg(seat.name));
        requireRoom(state.characters.size());
        Member character = Rules::fresh(play.table);
        character.id = play.table.newId();
        character.seat = seat.id;
        character.name = freeCharacterName(action.name, character, state.characters);
        state.characters.append(character);
        play.actAs(seat.id);
        play.record("character.begun", {{"player", said::player(seat)}});
    }

    static void describe(const Describe &action, State &state, Play &play) {
        Member &character = actingCharacter(state.characters, action.character, play);
        character.name = freeCharacterName(action.name.value_or(character.name), character, state.characters);
        setDetails(action.details, Rules::detailKeys(), character);
        play.record("character.described", who(character, play));
    }

    static void enterPlay(Member &character, const State &state, Play &play) {
        // An extra is whatever the GM says.
        if (!isExtra(character, play.table))
            Rules::limitToFullSheet(character, state, play);
        require(!character.name.isEmpty(), Text::tr("A character needs a name."));
        character.status = Status::Ready;
        play.tell("character.ready", who(character, play));
    }

    static Member &draft(const Ref &ref, State &state, Play &play) {
        Member &character = actingCharacter(state.characters, ref, play);
        require(character.isUnfinished(), Text::tr("%1 is finished already.").arg(character.name));
        return character;
    }

    static void finish(const ForCharacter &action, State &state, Play &play) {
        Member &character = draft(action.character, state, play);
        if constexpr (requires { &Rules::draftFinishing; })
            Rules::draftFinishing(character, play.table);
        enterPlay(character, state, play);
    }

    static void discard(const ForCharacter &action, State &state, Play &play) {
        const Member character = draft(action.character, state, play);
        removeId(state.characters, character.id);
        play.record("character.discarded", who(character, play));
    }

    static void retire(const ForCharacter &action, State &state, Play &play) {
        Member &character = actingCharacter(state.characters, action.character, play);
        requireInPlay(character, play.table);
        Rules::requireFree(character, state);
        character.status = Status::Retired;
        play.tell("character.retired", who(character, play));
    }

    static void unretire(const ForCharacter &action, State &state, Play &play) {
        Member &character = actingCharacter(state.characters, action.character, play);
        require(std::exchange(character.status, Status::Ready) == Status::Retired,
                Text::tr("%1 has not retired.").arg(displayName(character, play.table)));
        play.tell("character.ready", who(character, play));
    }

    static void startScene(const StartScene &action, State & /*state*/, Play &play) {
        play.record("scene.opened",
                    {{"number", play.openScene({0, "plain", 0, action.place, action.time, action.flashback})}});
    }

    static Actions allActions() {
        Actions actions;
        actions.add("new-character", newCharacter);
        actions.add("describe", describe);
        actions.add("finish-character", finish);
        actions.add("discard-draft", discard);
        actions.add("retire", retire);
        actions.add("unretire", unretire);
        actions.add("start-scene", startScene);
        Rules::addActions(actions);
        return actions;
    }
};

/// Opens a scene of a game's own kind, which a plain scene in play gives way to.
int openSceneFromPlain(Scene scene, Play &play);

} // namespace glovebox
