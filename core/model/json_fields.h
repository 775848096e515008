#pragma once

#include "core/refusal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <optional>
#include <tuple>

/// Gives a struct its JSON form: one key for each member named. Numbers, choices and references must be present
/// unless they are std::optional; everything else may be left out.
#define GLOVEBOX_FIELDS(...)                                                                                           \
    static constexpr const char *fieldNames = #__VA_ARGS__;                                                            \
    auto fields() {                                                                                                    \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto fields() const {                                                                                              \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

/// Gives an enum the stable keys under which it is stored, in the order of its values.
#define GLOVEBOX_ENUM(Enum, ...)                                                                                       \
    inline const QStringList &keysOf(Enum) {                                                                           \
        static const QStringList keys{__VA_ARGS__};                                                                    \
        return keys;                                                                                                   \
    }

namespace glovebox {

/// Points at a player, character or skill by its id or by its name.
struct Ref {
    int id = 0;
    QString name = {};

    bool matches(int otherId, const QString &otherName) const;
    QString text() const;
};

template <class T>
concept HasFields = requires { T::fieldNames; };
template <class T>
concept HasKeys = std::is_enum_v<T>;

template <HasKeys Enum> QString keyOf(Enum value) {
    return keysOf(value).at(static_cast<qsizetype>(value));
}

namespace json {

QStringList splitNames(const char *names);
template <HasFields T> const QStringList &namesOf() {
    static const QStringList names = splitNames(T::fieldNames);
    return names;
}

/// The position of `word` among `choices`, whatever its case, or a refusal that lists them.
qsizetype choose(const QStringList &choices, const QJsonValue &word, const QString &field);
/// The object's values in the order of `names`; refuses any other key.
QList<QJsonValue> valuesInOrder(const QJsonValue &object, const QStringList &names, const QString &field);
QJsonArray arrayOf(const QJsonValue &value, const QString &field);
[[noreturn]] void refuseMissing(const QString &field);
/// Says which item of a list any refusal from `work` is about.
template <class Work> void within(const QString &list, qsizetype index, Work work) {
    try {
        work();
    } catch (const Refusal &refusal) {
        throw Refusal(QString("%1[%2]: %3").arg(list, QString::number(index), refusal.reason));
    }
}

void read(const QJsonValue &value, const QString &field, int &into);
void read(const QJsonValue &value, const QString &field, bool &into);
void read(const QJsonValue &value, const QString &field, QString &into);
void read(const QJsonValue &value, const QString &field, Ref &into);
void read(const QJsonValue &value, const QString &field, QJsonObject &into);
inline void read(const QJsonValue &value, const QString &field, QJsonArray &into) {
    into = arrayOf(value, field);
}
template <HasFields T> void read(const QJsonValue &value, const QString &field, T &into);

template <HasKeys Enum> void read(const QJsonValue &value, const QString &field, Enum &into) {
    into = static_cast<Enum>(choose(keysOf(into), value, field));
}
template <class T> void read(const QJsonValue &value, const QString &field, QList<T> &into) {
    into.clear();
    for (const auto &item : arrayOf(value, field)) {
        if constexpr (HasFields<T>)
            within(field, into.size(), [&] { read(item, field, into.emplace_back()); });
        else
            read(item, field, into.emplace_back());
    }
}
template <class T> void read(const QJsonValue &value, const QString &field, QMap<QString, T> &into) {
    QJsonObject object;
    read(value, field, object);
    for (auto item = object.constBegin(); item != object.constEnd(); ++item)
        if (!item.value().isNull())
            read(item.value(), item.key(), into[item.key()]);
}
template <class T> void read(const QJsonValue &value, const QString &field, std::optional<T> &into) {
    read(value, field, into.emplace());
}
template <class T> void readMember(const QJsonValue &value, const QString &field, T &into) {
    if (!value.isNull())
        read(value, field, into);
    else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, Ref> || HasKeys<T>)
        refuseMissing(field);
}
template <HasFields T> void read(const QJsonValue &value, const QString &field, T &into) {
    const QStringList &names = namesOf<T>();
    const QList<QJsonValue> values = valuesInOrder(value, names, field);
    qsizetype next = 0;
    std::apply([&](auto &...members) { ((readMember(values[next], names[next], members), ++next), ...); },
               into.fields());
}

inline QJsonValue write(const QJsonValue &value) {
    return value;
}
template <HasFields T> QJsonObject write(const T &value);

template <HasKeys Enum> QJsonValue write(Enum value) {
    return keyOf(value);
}
template <class T> QJsonValue write(const std::optional<T> &value) {
    return value ? QJsonValue(write(*value)) : QJsonValue();
}
template <class T> QJsonArray write(const QList<T> &list) {
    QJsonArray array;
    for (const T &item : list)
        array.append(write(item));
    return array;
}
template <class T> QJsonObject write(const QMap<QString, T> &map) {
    QJsonObject object;
    for (auto item = map.begin(); item != map.end(); ++item)
        object.insert(item.key(), write(item.value()));
    return object;
}
template <HasFields T> QJsonObject write(const T &value) {
    QJsonObject object;
    auto name = namesOf<T>().begin();
    std::apply([&](const auto &...members) { (object.insert(*name++, write(members)), ...); }, value.fields());
    return object;
}

template <class T> T as(const QJsonValue &value, const QString &field) {
    T result{};
    readMember(value.isUndefined() ? QJsonValue() : value, field, result);
    return result;
}

} // namespace json
} // namespace glovebox
