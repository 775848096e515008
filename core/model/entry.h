#pragma once

#include "core/dice/dice_source.h"
#include "core/model/change.h"
#include "core/model/narration.h"

#include <QDateTime>

namespace glovebox {

/// Where an entry stands towards undo. A reversal is the entry of an undo or a redo itself.
enum class Standing { Done, Undone, Dropped, Reversal };
GLOVEBOX_ENUM(Standing, "done", "undone", "dropped", "reversal")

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
