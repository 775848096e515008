#pragma once

#include "core/model/change.h"
#include "core/model/json_fields.h"

#include <algorithm>

/// `differences` and `applied` for structs with GLOVEBOX_FIELDS. Only what changes passes through JSON, and a list that
/// an action left alone is still shared with its copy, so the cost follows the change and not the size of the state.
namespace glovebox::fields {

template <class T>
concept IsList = std::is_same_v<T, QList<typename T::value_type>>;
template <class T>
concept IsMap = std::is_same_v<T, QMap<QString, typename T::mapped_type>>;
template <class T>
concept IsOptional = std::is_same_v<T, std::optional<typename T::value_type>>;

/// Calls `visit` with the name of each member, and with that member of both structs.
template <HasFields T, class Visit> void forEachPair(const T &first, const T &second, Visit visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit(json::namesOf<T>()[Index], std::get<Index>(first.fields()), std::get<Index>(second.fields())), ...);
    }(std::make_index_sequence<std::tuple_size_v<decltype(first.fields())>>());
}

template <class T> bool same(const T &before, const T &after) {
    if constexpr (HasFields<T>) {
        bool all = true;
        forEachPair(before, after, [&](const QString &, const auto &a, const auto &b) { all = all && same(a, b); });
        return all;
    } else if constexpr (IsList<T>) {
        return before.size() == after.size() &&
               (before.constData() == after.constData() ||
                std::equal(before.begin(), before.end(), after.begin(), same<typename T::value_type>));
    } else if constexpr (IsMap<T>) {
        return std::equal(before.keyBegin(), before.keyEnd(), after.keyBegin(), after.keyEnd()) &&
               std::equal(before.begin(), before.end(), after.begin(), same<typename T::mapped_type>);
    } else if constexpr (IsOptional<T>) {
        return before && after ? same(*before, *after) : !before && !after;
    } else {
        return before == after;
    }
}

/// Adds the changes between two values of the state that differ, and that lie at `path`.
template <class T> void compare(const T &before, const T &after, const QJsonArray &path, QList<Change> &changes) {
    const auto descend = [&](const auto &step, const auto &a, const auto &b) {
        if (!same(a, b))
            compare(a, b, path + step, changes);
    };
    if constexpr (HasFields<T>) {
        forEachPair(before, after, descend);
        return;
    } else if constexpr (IsList<T>) {
        if (before.size() == after.size()) {
            for (qsizetype index = 0; index < before.size(); ++index)
                descend(index, before[index], after[index]);
            return;
        }
    } else if constexpr (IsOptional<T>) {
        if (before && after)
            return compare(*before, *after, path, changes);
    }
    changes += differences({{shelves::state, 1}, path, json::write(before), json::write(after)});
}

/// Makes a change whose path has led to `value` after `depth` steps. Refuses one that doesn't fit.
template <class T> void apply(T &value, const Change &change, qsizetype depth) {
    const QJsonValue step = change.path.at(depth);
    if (!step.isUndefined()) {
        if constexpr (HasFields<T>) {
            qsizetype wanted = json::choose(json::namesOf<T>(), step, "path");
            std::apply(
                [&](auto &...members) { ((wanted-- == 0 ? fields::apply(members, change, depth + 1) : void()), ...); },
                value.fields());
            return;
        } else if constexpr (IsList<T>) {
            if (const int index = step.toInt(-1); index >= 0 && index < value.size())
                return fields::apply(value[index], change, depth + 1);
        } else if constexpr (IsOptional<T>) {
            if (value)
                return fields::apply(*value, change, depth);
        }
    }
    const QJsonValue before = step.isUndefined() ? QJsonValue() : QJsonValue(json::write(value));
    value = json::as<T>(applied(before, change, depth), "after");
}

} // namespace glovebox::fields
