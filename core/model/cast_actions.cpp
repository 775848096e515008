#include "core/model/lookup.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {
namespace {

CastMember memberCalled(const Ref &ref, const Play &play) {
    QList<CastMember> cast = wholeCast(play.state, play.archive);
    // A character wins a shared name, as in a mention.
    std::ranges::reverse(cast);
    return lookUp(cast, ref, Text::tr("The cast has no “%1”."));
}

QString freeName(const QString &typed, int forMember, const Play &play) {
    QString name = cleanName(typed);
    require(!name.isEmpty(), Text::tr("Write a name first."));
    const QList<CastMember> cast = wholeCast(play.state, play.archive);
    require(forMember != 0 || cast.size() < limits::castMembers,
            Text::tr("The cast holds at most %L1 entries.").arg(limits::castMembers));
    for (const CastMember &other : cast)
        if (other.id != forMember && sameWords(other.name, name))
            throw Refusal(Text::tr("The cast already has “%1”.").arg(other.name));
    return name;
}

void fileMember(const CastMember &member, Play &play) {
    require(member.kind != CastKind::Character, Text::tr("Characters are made by the game's rules, not in the cast."));
    play.file({shelves::cast, member.id}, json::write(member));
}

QJsonObject named(const CastMember &member) {
    return {{"member", said::quote(member.name)}};
}

struct AddCast {
    CastKind kind = CastKind::Person;
    QString name;
    QString about;
    GLOVEBOX_FIELDS(kind, name, about)
};

void addCast(const AddCast &action, Play &play) {
    const CastMember member{play.table.newId(), action.kind, freeName(action.name, 0, play),
                            cleanProse(action.about, limits::detailLength)};
    fileMember(member, play);
    play.record("cast.added", named(member));
}

struct EditCast {
    Ref member;
    std::optional<CastKind> kind;
    std::optional<QString> name;
    std::optional<QString> about;
    std::optional<bool> settled;
    GLOVEBOX_FIELDS(member, kind, name, about, settled)
};

void editCast(const EditCast &action, Play &play) {
    CastMember member = memberCalled(action.member, play);
    if (action.name)
        member.name = freeName(*action.name, member.id, play);
    member.about = cleanProse(action.about.value_or(member.about), limits::detailLength);
    if (member.seat != 0) {
        require(!action.kind && !action.settled, Text::tr("%1 is on a sheet, and stays a person.").arg(member.name));
        play.state.editCast(member);
    } else {
        member.kind = action.kind.value_or(member.kind);
        member.settled = member.kind == CastKind::Thread && action.settled.value_or(member.settled);
        fileMember(member, play);
    }
    play.record("cast.edited", named(member));
}

struct RemoveCast {
    Ref member;
    GLOVEBOX_FIELDS(member)
};

void removeCast(const RemoveCast &action, Play &play) {
    const CastMember member = memberCalled(action.member, play);
    require(member.seat == 0, Text::tr("%1 is on a sheet, and can be removed there.").arg(member.name));
    play.file({shelves::cast, member.id}, QJsonValue::Undefined);
    play.record("cast.removed", named(member));
}

/// Sets these slots to the pictures that came with the action, and empties those for which none came.
void fileLikenesses(const CastMember &member, const QStringList &slotNames, bool namedSlots, Play &play) {
    const RecordKey key{shelves::likeness, member.id};
    auto likenesses = json::as<Likenesses>(play.archive.record(key), key.shelf);
    for (const QString &slot : slotNames) {
        const QByteArray picture = play.takePicture(namedSlots ? slot : "picture");
        if (picture.isEmpty()) {
            if (likenesses.remove(slot) > 0)
                play.record("picture.removed", named(member));
            continue;
        }
        Line &line = play.tell(Weight::Bookkeeping, "picture.set", named(member));
        line.picture = picture;
        likenesses[slot] = line.pictureId = line.id;
    }
    play.file(key, json::write(likenesses));
}

struct SetPicture {
    Ref member;
    std::optional<QString> slot;
    GLOVEBOX_FIELDS(member, slot)
};

void setPicture(const SetPicture &action, Play &play) {
    const CastMember member = memberCalled(action.member, play);
    const QStringList known = member.kind == CastKind::Character ? play.game.pictureSlots : QStringList{"portrait"};
    fileLikenesses(member, {known[json::choose(known, action.slot.value_or("portrait"), "slot")]}, false, play);
    require(!play.lines().isEmpty(), Text::tr("“%1” is missing.").arg("picture"));
}

enum class Twin { Replace, KeepBoth };
GLOVEBOX_ENUM(Twin, "replace", "keep-both")

struct ImportCharacter {
    Ref player;
    QJsonObject character;
    std::optional<Twin> twin; ///< What to do about a character of the same name.
    GLOVEBOX_FIELDS(player, character, twin)
};

/// A file's texts come in without the actions that would have measured them.
void requireShortTexts(const QJsonValue &value, const QString &field) {
    if (const int longest = sameWords(field, "name") ? limits::nameLength : limits::detailLength;
        value.toString().size() > longest)
        throw Refusal(Text::tr("“%1” holds at most %L2 characters.").arg(excerpt(field)).arg(longest));
    for (const auto &item : value.toArray())
        requireShortTexts(item, field);
    const QJsonObject object = value.toObject();
    for (auto item = object.begin(); item != object.end(); ++item) {
        requireShortTexts(item.key(), "name");
        requireShortTexts(item.value(), item.key());
    }
}

void importCharacter(const ImportCharacter &action, Play &play) {
    const Seat &seat = play.table.seat(action.player);
    play.actAs(seat.id);
    requireShortTexts(action.character, "character");
    const QString given = cleanName(json::as<QString>(action.character["name"], "name"));
    const QList<CastMember> cast = play.state.cast();
    const auto twinOf = [&](const QString &name) {
        return findIf(cast, [&](const CastMember &each) {
            return each.kind == CastKind::Character && sameWords(each.name, name);
        });
    };
    const CastMember *twin = twinOf(given);
    require(twin == nullptr || action.twin,
            Text::tr("%1 is in this campaign already. Choose whether to replace them or keep both.").arg(given));

    QJsonObject character = action.character;
    const int replaced = twin != nullptr && action.twin == Twin::Replace ? twin->id : 0;
    for (int number = 2; replaced == 0 && twinOf(character["name"].toString()) != nullptr; ++number)
        character["name"] = given + ' ' + QString::number(number);
    const int id = play.state.importCharacter(character, seat, replaced, play);
    fileLikenesses({id, CastKind::Character, character["name"].toString()}, play.game.pictureSlots, true, play);
}

} // namespace

CastMember characterCalled(const Ref &ref, const GameState &state) {
    QList<CastMember> characters = state.cast();
    characters.removeIf([](const CastMember &member) { return member.kind != CastKind::Character; });
    return lookUp(characters, ref, Text::tr("There is no character “%1”."));
}

void addCastActions(SharedActions &actions) {
    actions.add("add-cast", addCast);
    actions.add("edit-cast", editCast);
    actions.add("remove-cast", removeCast);
    actions.add("set-picture", setPicture);
    actions.add("import-character", importCharacter);
}

} // namespace glovebox
