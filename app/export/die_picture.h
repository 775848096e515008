#pragma once

#include <QColor>
#include <QImage>

namespace glovebox {

struct DieLook {
    QColor body;
    QColor pips;
    int sides = 6;
    int pixels = 36; ///< The edge of a die at rest.
};

/// A tumble counts down through this many frames to frame 0, the die at rest.
constexpr int tumbleFrames = 40;
/// A picture is this much wider than its die, which needs the room to turn in.
constexpr double pictureScale = 1.6;

/// A die on its way to `face`, or a blank one for face 0. Pictures are cached, so a throw costs little more than
/// copying them, with or without a GPU.
QImage diePicture(const DieLook &look, int face, int frame);

} // namespace glovebox
