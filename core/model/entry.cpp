#include "core/model/entry.h"

#include "core/model/typed_text.h"
#include "core/size_limits.h"

namespace glovebox {
namespace {

struct StoredRoll {
    QString tag;
    int seat = 0;
    int sides = 6;
    Faces kept;
    Faces faces;
    bool typed = false;
    int litFrom = 0;
    int character = 0;
    QString purpose;
    GLOVEBOX_FIELDS(tag, seat, sides, kept, faces, typed, litFrom, character, purpose)
};

} // namespace

QJsonArray rollsToJson(const QList<Roll> &rolls) {
    QJsonArray array;
    for (const Roll &roll : rolls)
        array.append(json::write(StoredRoll{roll.tag, roll.seat, roll.sides, roll.kept, roll.faces, roll.typed,
                                            roll.litFrom, roll.character, roll.purpose}));
    return array;
}

QList<Roll> rollsFromJson(const QJsonArray &array) {
    QList<Roll> rolls;
    for (const StoredRoll &roll : json::as<QList<StoredRoll>>(array, "rolls")) {
        const Faces all = roll.kept + roll.faces;
        checkField(roll.sides, 2, limits::sides, "sides");
        checkField(static_cast<int>(all.size()), 0, 2 * limits::diceInRoll, "faces");
        for (const int face : all)
            checkField(face, 1, roll.sides, "faces");
        rolls.append({roll.tag,
                      {},
                      roll.seat,
                      static_cast<int>(roll.faces.size()),
                      roll.sides,
                      roll.kept,
                      roll.faces,
                      roll.typed,
                      roll.litFrom,
                      roll.character,
                      roll.purpose});
    }
    return rolls;
}

} // namespace glovebox
