#pragma once

#include "core/dice/faces.h"

namespace glovebox {

/// Where a handful of dice comes to rest in one row. As room runs out the dice shrink, and then the last groups
/// give way to a count.
struct DiceLayout {
    struct Place {
        int face = 0;
        bool lit = false;
        double x = 0;
        bool shown = true;
    };

    QList<Place> places;
    int size = 0;
    int hidden = 0;
    double countX = 0;

    /// `target` lights the faces from it up; 0 lights the best match. Blank dice have face 0.
    static DiceLayout of(const Faces &faces, int target, double width, int largestSize);
};

} // namespace glovebox
