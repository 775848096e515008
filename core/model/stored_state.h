#pragma once

#include "core/model/field_changes.h"
#include "core/model/game.h"

namespace glovebox {

/// A GameState that keeps all it knows in one struct, from which saving and undo follow.
template <HasFields State> class StoredState : public GameState {
public:
    explicit StoredState(State state) : m_state(std::move(state)) {}

    QJsonObject save() const final { return json::write(m_state); }
    void compare(const GameState &earlier, const QJsonArray &path, QList<Change> &changes) const final {
        fields::compare(static_cast<const StoredState &>(earlier).m_state, m_state, path, changes);
    }
    void apply(const Change &change, qsizetype depth) final { fields::apply(m_state, change, depth); }

protected:
    State m_state;
};

} // namespace glovebox
