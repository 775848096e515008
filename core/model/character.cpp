#include "core/model/character.h"

#include "core/model/narration.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {

void Character::setDetail(const QString &key, const QString &text) {
    if (text.isEmpty())
        details.remove(key);
    else
        details[key] = text;
}

QString displayName(const Character &character, const Table &table) {
    return character.name.isEmpty() ? Text::tr("%1's character").arg(table.seat({character.seat}).name)
                                    : character.name;
}

QJsonObject named(const Character &character, const Table &table) {
    return said::character(character.id, displayName(character, table), table.colourOf(character.seat));
}

QJsonObject badge(const Character &character, const Table &table) {
    const Seat &seat = table.seat({character.seat});
    return {{"id", character.id},
            {"name", character.name},
            {"label", displayName(character, table)},
            {"status", keyOf(character.status)},
            {"unfinished", character.isUnfinished()},
            {"extra", seat.gm},
            {"seat", seat.id},
            {"player", seat.name},
            {"colour", seat.colour},
            {"presence", keyOf(seat.presence)},
            {"paint", character.details["colour"]}};
}

bool isExtra(const Character &character, const Table &table) {
    return table.seat({character.seat}).gm;
}

void requireInPlay(const Character &character, const Table &table) {
    require(!character.isUnfinished(), Text::tr("%1 is still a draft.").arg(displayName(character, table)));
    require(character.status != Status::Retired, Text::tr("%1 has retired.").arg(character.name));
}

QStringList setDetails(const QMap<QString, QString> &details, const QStringList &keys, Character &character) {
    QStringList set;
    for (auto detail = details.begin(); detail != details.end(); ++detail) {
        set.append(keys[json::choose(keys, detail.key(), excerpt(detail.key()))]);
        character.setDetail(set.constLast(), cleanProse(detail.value(), limits::detailLength));
    }
    return set;
}

void checkCharacter(const Character &character, const QStringList &detailKeys, const Table &table) {
    table.seat({character.seat});
    for (const QString &key : character.details.keys())
        if (!detailKeys.contains(key))
            throw Refusal(Text::tr("“%1” has no field “%2”.").arg("details", excerpt(key)));
}

QJsonObject operator|(QJsonObject object, const QJsonObject &more) {
    for (auto item = more.begin(); item != more.end(); ++item)
        object.insert(item.key(), item.value());
    return object;
}

} // namespace glovebox
