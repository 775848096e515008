#pragma once

#include "core/model/character.h"

namespace glovebox {

/// A character in words, for printing and for search. In a blank sheet the values are empty.
struct Sheet {
    struct Row {
        QString label;
        QString text;
    };
    struct Box {
        QString title;
        QString figure; ///< A large value beside the title.
        QList<Row> rows = {};
        int fewestRows = 0; ///< Ruled lines to write on make up the rest.
    };

    QString name;
    QString subtitle;
    int colour = -1;
    QString emblem = {}; ///< One of our pictures, drawn in `emblemColour`, and the slot of a photo to use instead.
    QString emblemColour = {};
    QList<QList<Box>> bands = {}; ///< Boxes side by side, from the top of the page down.

    /// Fills in whose sheet it is.
    void sign(const Character &character, const Table &table) {
        name = displayName(character, table);
        subtitle = Text::tr("Played by %1").arg(table.seat({character.seat}).name);
        colour = table.colourOf(character.seat);
        emblemColour = character.details["colour"];
    }
};

} // namespace glovebox
