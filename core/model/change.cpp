#include "core/model/change.h"

#include "core/model/json_fields.h"

namespace glovebox {
namespace {

void collect(const Change &whole, QList<Change> &changes) {
    const auto descend = [&](const QJsonValue &step, const QJsonValue &before, const QJsonValue &after) {
        if (before != after)
            collect({whole.record, whole.path + step, before, after}, changes);
    };
    if (whole.before.isObject() && whole.after.isObject()) {
        const QJsonObject before = whole.before.toObject();
        const QJsonObject after = whole.after.toObject();
        for (auto item = before.begin(); item != before.end(); ++item)
            descend(item.key(), item.value(), after.value(item.key()));
        for (auto item = after.begin(); item != after.end(); ++item)
            if (!before.contains(item.key()))
                descend(item.key(), QJsonValue::Undefined, item.value());
        return;
    }
    const QJsonArray before = whole.before.toArray();
    const QJsonArray after = whole.after.toArray();
    if (before.isEmpty() || before.size() != after.size()) {
        changes.append(whole);
        return;
    }
    for (qsizetype index = 0; index < before.size(); ++index)
        descend(index, before.at(index), after.at(index));
}

} // namespace

QJsonValue applied(const QJsonValue &within, const Change &change, qsizetype depth) {
    if (depth == change.path.size())
        return change.after;
    const QJsonValue step = change.path.at(depth);
    if (step.isString()) {
        QJsonObject object = within.toObject();
        object.insert(step.toString(), applied(object.value(step.toString()), change, depth + 1));
        return object;
    }
    QJsonArray array = within.toArray();
    if (const int index = step.toInt(-1); index >= 0 && index < array.size())
        array.replace(index, applied(array.at(index), change, depth + 1));
    return array;
}

QList<Change> differences(const Change &whole) {
    QList<Change> changes;
    if (whole.before != whole.after)
        collect(whole, changes);
    return changes;
}

QJsonArray changesToJson(const QList<Change> &changes) {
    QJsonArray array;
    for (const Change &change : changes)
        array.append(QJsonObject{{"shelf", change.record.shelf},
                                 {"id", change.record.id},
                                 {"path", change.path},
                                 {"before", change.before},
                                 {"after", change.after}});
    return array;
}

QList<Change> changesFromJson(const QJsonArray &array) {
    QList<Change> changes;
    for (const QJsonValue item : array)
        changes.append({{item["shelf"].toString(), json::as<int>(item["id"], "id")},
                        item["path"].toArray(),
                        item["before"],
                        item["after"]});
    return changes;
}

} // namespace glovebox
