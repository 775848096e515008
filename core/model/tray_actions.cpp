#include "core/dice/dice_expression.h"
#include "core/model/shared_actions.h"

#include <algorithm>

namespace glovebox {
namespace {

struct FreeRoll {
    QString roll;
    std::optional<Ref> player;
    GLOVEBOX_FIELDS(roll, player)
};

void freeRoll(const FreeRoll &action, Play &play) {
    const DiceExpression expression = DiceExpression::parse(action.roll);
    QJsonObject args{{"who", said::phrase("tray.anyone")}, {"dice", action.roll.simplified()}};
    if (action.player) {
        const Seat &seat = play.table.seat(*action.player);
        play.actAs(seat.id);
        args["who"] = said::player(seat);
    }

    Faces faces;
    const int sum = play.roll(expression, {{}, Text::tr("The tray"), play.seat()}, &faces);

    switch (expression.reading) {
    case DiceExpression::Reading::Sum:
        args["result"] = sum;
        return play.tell("tray.sum", args);
    case DiceExpression::Reading::BestMatch:
        args["result"] = bestMatch(faces).size;
        return play.tell("tray.match", args);
    case DiceExpression::Reading::Successes:
        args["n"] = static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face >= expression.target; }));
        return play.tell("tray.successes", args);
    }
}

} // namespace

void addTrayActions(SharedActions &actions) {
    actions.add("free-roll", freeRoll);
}

} // namespace glovebox
