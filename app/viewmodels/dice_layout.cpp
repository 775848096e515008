#include "app/viewmodels/dice_layout.h"

#include <algorithm>
#include <cmath>

namespace glovebox {

DiceLayout DiceLayout::of(const Faces &faces, int target, double width, int largestSize) {
    // Distances are in die widths until the size is known.
    constexpr double step = 1.08;
    constexpr double groupGap = 0.22;
    constexpr double countWidth = 1.9;
    constexpr int smallestSize = 22;

    Faces order = grouped(faces);
    if (target > 0)
        std::ranges::sort(order, std::greater());
    DiceLayout layout;
    double x = 0;
    for (const int face : std::as_const(order)) {
        const bool lit = face > 0 && (target > 0 ? face >= target : face == order.constFirst());
        if (!layout.places.isEmpty()) {
            const Place &last = layout.places.constLast();
            const bool startsGroup = target > 0 ? last.lit != lit : last.face != face;
            x += step + (startsGroup ? groupGap : 0);
        }
        layout.places.append({face, lit, x});
    }

    layout.size = std::clamp(static_cast<int>(width / (x + 1)), std::min(smallestSize, largestSize), largestSize);
    const bool overflows = (x + 1) * layout.size > width;
    for (Place &place : layout.places) {
        place.shown = !overflows || (place.x + 1 + countWidth) * layout.size <= width;
        place.x = place.shown ? std::round(place.x * layout.size) : layout.countX;
        if (place.shown)
            layout.countX = place.x + (step + groupGap) * layout.size;
        else
            ++layout.hidden;
    }
    return layout;
}

} // namespace glovebox
