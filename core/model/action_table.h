#pragma once

#include "core/model/json_fields.h"

#include <QHash>

#include <functional>

namespace glovebox {

/// An action or question that needs no fields.
struct NoFields {
    GLOVEBOX_FIELDS()
};

/// Finds a rule by name and hands it its fields as a typed value. `Context` is what the rules work on.
template <class Result, class... Context> class ActionTable {
public:
    template <class Action> void add(const QString &name, Result (*rule)(const Action &, Context...)) {
        m_rules.insert(name, [name, rule](const QJsonObject &fields, Context... context) {
            return rule(json::as<Action>(fields, name), context...);
        });
    }

    bool has(const QString &name) const { return m_rules.contains(name); }

    Result run(const QString &name, const QJsonObject &fields, Context... context) const {
        return m_rules.value(name)(fields, context...);
    }

private:
    QHash<QString, std::function<Result(const QJsonObject &, Context...)>> m_rules;
};

} // namespace glovebox
