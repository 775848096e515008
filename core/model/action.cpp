#include "core/model/action.h"

#include "core/dice/faces.h"
#include "core/model/json_fields.h"
#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {
namespace {

void requireShortLists(const QJsonValue &value, const QString &field) {
    const QJsonArray array = value.toArray();
    const QJsonObject object = value.toObject();
    if (array.size() + object.size() > limits::listLength)
        throw Refusal(
            Text::tr("“%1” holds at most %2 items.").arg(excerpt(field), QString::number(limits::listLength)));
    for (const auto &item : array)
        requireShortLists(item, field);
    for (auto item = object.begin(); item != object.end(); ++item)
        requireShortLists(item.value(), item.key());
}

QString typedRoll(const QJsonValue &roll) {
    return roll.isArray() ? writeFaces(json::as<Faces>(roll, "dice")) : json::as<QString>(roll, "dice");
}

QStringList typedRolls(const QJsonValue &dice) {
    if (dice.isNull())
        return {};
    const QJsonArray rolls = dice.toArray();
    // A list of bare numbers is the faces of one roll.
    if (!dice.isArray() || (!rolls.isEmpty() && rolls.first().isDouble()))
        return {typedRoll(dice)};
    QStringList typed;
    for (const auto &roll : rolls)
        typed.append(typedRoll(roll));
    return typed;
}

QMap<QString, QByteArray> givenPictures(const QString &key, const QJsonValue &value) {
    const auto sources = json::as<QMap<QString, QString>>(key == "picture" ? QJsonObject{{key, value}} : value, key);
    QMap<QString, QByteArray> pictures;
    for (auto source = sources.begin(); source != sources.end(); ++source)
        pictures.insert(source.key(), source.value().toUtf8());
    return pictures;
}

} // namespace

Action Action::fromJson(const QJsonObject &object) {
    Action action;
    for (auto item = object.begin(); item != object.end(); ++item) {
        const QString key = item.key().trimmed().toLower();
        requireShortLists(item.value(), key);
        if (key == "do")
            action.name = json::as<QString>(item.value(), key).trimmed().toLower();
        else if (key == "dice")
            action.typedDice = typedRolls(item.value());
        else if (key == "overrule")
            action.overrule = json::as<bool>(item.value(), key);
        else if (key == "picture" || key == "pictures")
            action.pictures.insert(givenPictures(key, item.value()));
        else
            action.fields.insert(item.key(), item.value());
    }
    require(!action.name.isEmpty(), Text::tr("An action needs “do”, which names it."));
    // Each is decoded before a rule can say that it has no use for it.
    constexpr int mostPictures = 4;
    if (action.pictures.size() > mostPictures)
        throw Refusal(Text::tr("“%1” holds at most %2 items.").arg("pictures", QString::number(mostPictures)));
    return action;
}

} // namespace glovebox
