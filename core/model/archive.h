#pragma once

#include "core/model/change.h"
#include "core/model/line.h"

#include <limits>

namespace glovebox {

struct Record {
    RecordKey key;
    QJsonObject value;
};

/// Which rows to read, from the highest id down.
struct Page {
    qint64 before = std::numeric_limits<qint64>::max();
    int size = 100;
};

/// What rules may read beyond the present state. By itself it is the archive of a campaign with no past.
class Archive {
public:
    virtual ~Archive() = default;

    /// Undefined if there is no such record.
    virtual QJsonValue record(const RecordKey & /*key*/) const { return QJsonValue::Undefined; }
    virtual QList<Record> records(const QString & /*shelf*/, Page /*page*/) const { return {}; }
    /// Up to `count` scene headings and lines strictly between two places, in the order from the first to the second.
    virtual QList<Record> storyBetween(qint64 /*from*/, qint64 /*to*/, int /*count*/) const { return {}; }
    virtual qint64 lastEntryId() const { return 0; }
};

} // namespace glovebox
