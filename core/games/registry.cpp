#include "core/games/registry.h"

#include "core/games/gears/game.h"
#include "core/games/quickshock/game.h"
#include "core/games/shifter/game.h"
#include "core/games/shifting-gears/game.h"
#include "core/games/wheels-on-fire/game.h"

namespace glovebox {

const QList<const Game *> &games() {
    static const QList<const Game *> all{
        &shifting_gears::game(), &wheels::game(), &gears::game(), &shifter::game(), &quickshock::game(),
    };
    return all;
}

const Game &gameCalled(const QString &key) {
    QStringList keys;
    for (const Game *game : games())
        keys.append(game->key);
    return *games()[json::choose(keys, key, "game")];
}

} // namespace glovebox
