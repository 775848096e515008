#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QList>

namespace glovebox {

/// Names one JSON document in a campaign.
struct RecordKey {
    QString shelf;
    qint64 id = 0;

    bool operator==(const RecordKey &other) const = default;
};

namespace shelves {
constexpr const char *state = "state";       ///< The present, which is all that opening reads.
constexpr const char *scene = "scene";       ///< Every scene, by number.
constexpr const char *line = "line";         ///< The story.
constexpr const char *cast = "cast";         ///< People, places and threads that are on no sheet.
constexpr const char *likeness = "likeness"; ///< The pictures of a member of the cast, by its id.
} // namespace shelves

/// One value before and after an action. Undefined stands for a value that isn't there.
struct Change {
    RecordKey record;
    QJsonArray path;
    QJsonValue before = QJsonValue::Undefined;
    QJsonValue after = QJsonValue::Undefined;

    Change reversed() const { return {record, path, after, before}; }
};

/// Every value within a change that differs. No path lies within another, so the changes apply in any order.
QList<Change> differences(const Change &whole);

/// `within` is what the first `depth` steps of the path lead to.
QJsonValue applied(const QJsonValue &within, const Change &change, qsizetype depth = 0);

QJsonArray changesToJson(const QList<Change> &changes);
QList<Change> changesFromJson(const QJsonArray &array);

} // namespace glovebox
