#pragma once

#include "core/model/game.h"

namespace glovebox::shifting_gears {

/// Shifting Gears, by Adam Dray.
const Game &game();

const Wording &wording();
Rulebook rulebook();
QStringList ideas(const QString &topic);
QStringList raceTroubleIdeas();
QStringList lifeTroubleIdeas();
QList<OddsQuery> oddsQueries();

} // namespace glovebox::shifting_gears
