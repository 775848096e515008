#include "core/model/action.h"

#include "core/dice/faces.h"
#include "core/model/json_fields.h"

namespace glovebox {
namespace {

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
    return action;
}

} // namespace glovebox
