#pragma once

#include <QList>
#include <QString>

namespace glovebox {

using Faces = QList<int>;

struct Match {
    int size = 0;
    int face = 0;
};

/// The largest group of equal faces; the highest face where groups tie.
Match bestMatch(const Faces &faces);

/// Equal faces side by side, from the best match down.
Faces grouped(Faces faces);

/// Reads faces as people type them: `11256`, `1 1 2` or `1,1,2`. Refuses a face that the die lacks.
Faces parseFaces(const QString &typed, int sides);

QString writeFaces(const Faces &faces);

} // namespace glovebox
