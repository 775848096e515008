#pragma once

#include "core/model/json_fields.h"

#include <algorithm>

/// Marks a lookup whose result points into a list. GCC would guess that it points into the temporary key.
#if __has_cpp_attribute(gnu::no_dangling)
#define GLOVEBOX_OUTLIVES_KEY [[gnu::no_dangling]]
#else
#define GLOVEBOX_OUTLIVES_KEY
#endif

namespace glovebox {

/// The first item that passes the test, or null.
template <class List, class Test> auto *findIf(List &items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

/// The item that `ref` points at. `otherwise` is the refusal, with %1 for what was asked.
template <class List> auto &lookUp(List &items, const Ref &ref, const QString &otherwise) {
    // The newest comes first, as a name may have passed on from someone who has gone.
    const auto found =
        std::ranges::find_last_if(items, [&](const auto &item) { return ref.matches(item.id, item.name); });
    if (found.empty())
        throw Refusal(otherwise.arg(ref.text()));
    return found.front();
}

template <class List> void removeId(List &items, int id) {
    items.removeIf([id](const auto &item) { return item.id == id; });
}

} // namespace glovebox
