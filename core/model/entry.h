#pragma once

#include "core/dice/dice_source.h"
#include "core/model/change.h"
#include "core/model/narration.h"

#include <QDateTime>

namespace glovebox {

/// Where an entry stands towards undo. An undo, a redo and an erasure are final.
enum class Standing { Done, Undone, Dropped, Final };
GLOVEBOX_ENUM(Standing, "done", "undone", "dropped", "final")

/// One action as it happened. Rules never run on it again.
struct Entry {
    qint64 id = 0;
    QDateTime at = {};
    QString action = {};
    int seat = 0;
    Standing standing = Standing::Done;
    QList<Line> lines = {};
    QList<Roll> rolls = {};
    QList<Change> changes = {};
};

QJsonArray rollsToJson(const QList<Roll> &rolls);
QList<Roll> rollsFromJson(const QJsonArray &array);

} // namespace glovebox
