#pragma once

#include "core/model/json_fields.h"

#include <algorithm>

namespace glovebox {

/// The first item that passes the test, or null.
template <class List, class Test> auto *findIf(List &items, Test test) {
    const auto found = std::find_if(items.begin(), items.end(), test);
    return found == items.end() ? nullptr : &*found;
}

/// The item that `ref` points at. `otherwise` is the refusal, with %1 for what was asked.
template <class List> auto &lookUp(List &items, const Ref &ref, const QString &otherwise) {
    // The newest comes first, as a name may have passed on from someone who has gone.
    const auto found =
        std::find_if(items.rbegin(), items.rend(), [&](const auto &item) { return ref.matches(item.id, item.name); });
    if (found == items.rend())
        throw Refusal(otherwise.arg(ref.text()));
    return *found;
}

template <class List> void removeId(List &items, int id) {
    items.removeIf([id](const auto &item) { return item.id == id; });
}

} // namespace glovebox
