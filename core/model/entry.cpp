#include "core/model/entry.h"

namespace glovebox {

QJsonArray rollsToJson(const QList<Roll> &rolls) {
    QJsonArray array;
    for (const Roll &roll : rolls)
        array.append(QJsonObject{{"tag", roll.tag},
                                 {"seat", roll.seat},
                                 {"sides", roll.sides},
                                 {"kept", json::write(roll.kept)},
                                 {"faces", json::write(roll.faces)},
                                 {"typed", roll.typed}});
    return array;
}

QList<Roll> rollsFromJson(const QJsonArray &array) {
    QList<Roll> rolls;
    for (const QJsonValue item : array) {
        const auto faces = json::as<Faces>(item["faces"], "faces");
        rolls.append({item["tag"].toString(),
                      {},
                      item["seat"].toInt(),
                      static_cast<int>(faces.size()),
                      item["sides"].toInt(),
                      json::as<Faces>(item["kept"], "kept"),
                      faces,
                      item["typed"].toBool()});
    }
    return rolls;
}

} // namespace glovebox
