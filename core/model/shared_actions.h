#pragma once

#include "core/model/action_table.h"
#include "core/model/play.h"

namespace glovebox {

using SharedActions = ActionTable<void, Play &>;

/// The actions that work in every game.
const SharedActions &sharedActions();

void addSeatActions(SharedActions &actions);
void addSceneActions(SharedActions &actions);
void addAgreementActions(SharedActions &actions);
void addJournalActions(SharedActions &actions);
void addCastActions(SharedActions &actions);
void addHouseListActions(SharedActions &actions);
void addTrayActions(SharedActions &actions);

} // namespace glovebox
