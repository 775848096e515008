#pragma once

#include "core/games/shifting-gears/state.h"
#include "core/model/cast.h"
#include "core/model/sheet.h"

namespace glovebox {
class Play;
}

/// A racer as the journal, the printer and other campaigns see them.
namespace glovebox::shifting_gears {

QList<CastMember> castOf(const State &state);
void editCast(const CastMember &member, State &state);

/// Null gives a blank sheet.
Sheet sheetOf(const Racer *racer, const Table &table);

QJsonObject exportRacer(const Racer &racer);
/// Checks a racer's file against the rules, and gives the racer's id. `replaced` is a racer to take the place of.
int importRacer(const QJsonObject &file, const Seat &seat, int replaced, State &state, Play &play);

/// Refuses a state that no play could have led to, naming the field.
void check(const State &state, const Table &table);
void check(const Racer &racer);

} // namespace glovebox::shifting_gears
