#pragma once

#include "app/campaign/story.h"

namespace glovebox {

struct Hit {
    struct Run {
        QString text;
        bool matches = false;
    };

    QString where;
    QList<Run> excerpt; ///< On one line. A short text comes whole.
    qint64 place = 0;   ///< In the story, or else 0.
    int member = 0;     ///< In the cast, or else 0.
    bool onSheet = false;
};

/// Looks for all the typed words, the last letters of each still to come. Names and sheets come first; then the
/// exact phrase, whole words and beginnings of words, each from the latest back.
QList<Hit> search(const Story &story, const QString &typed, int mostHits);

} // namespace glovebox
