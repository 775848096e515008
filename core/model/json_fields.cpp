#include "core/model/json_fields.h"

#include "core/model/typed_text.h"

#include <limits>

namespace glovebox {

bool Ref::matches(int otherId, const QString &otherName) const {
    return name.isEmpty() ? id == otherId : sameWords(name, otherName);
}

QString Ref::text() const {
    return name.isEmpty() ? QString::number(id) : excerpt(name);
}

namespace json {
namespace {

qsizetype positionOf(const QStringList &words, const QString &word) {
    const QString wanted = word.trimmed();
    for (qsizetype index = 0; index < words.size(); ++index)
        if (words[index].compare(wanted, Qt::CaseInsensitive) == 0)
            return index;
    return -1;
}

} // namespace

QStringList splitNames(const char *names) {
    return QString(names).remove(' ').split(',', Qt::SkipEmptyParts);
}

qsizetype choose(const QStringList &choices, const QJsonValue &word, const QString &field) {
    const qsizetype index = positionOf(choices, word.toString());
    if (index < 0)
        throw Refusal(Text::tr("“%1” must be one of: %2.").arg(field, choices.join(", ")));
    return index;
}

QList<QJsonValue> valuesInOrder(const QJsonValue &object, const QStringList &names, const QString &field) {
    QJsonObject given;
    read(object, field, given);
    QList<QJsonValue> values(names.size());
    for (auto item = given.constBegin(); item != given.constEnd(); ++item) {
        const qsizetype index = positionOf(names, item.key());
        if (index < 0)
            throw Refusal(names.isEmpty() ? Text::tr("“%1” has no field “%2”.").arg(field, excerpt(item.key()))
                                          : Text::tr("“%1” has no field “%2”. Its fields are: %3.")
                                                .arg(field, excerpt(item.key()), names.join(", ")));
        if (!values[index].isNull())
            throw Refusal(Text::tr("“%1” is given twice.").arg(names[index]));
        values[index] = item.value();
    }
    return values;
}

QJsonArray arrayOf(const QJsonValue &value, const QString &field) {
    if (!value.isArray())
        throw Refusal(Text::tr("“%1” must be a list.").arg(field));
    return value.toArray();
}

void refuseMissing(const QString &field) {
    throw Refusal(Text::tr("“%1” is missing.").arg(field));
}

void read(const QJsonValue &value, const QString &field, int &into) {
    constexpr int notWhole = std::numeric_limits<int>::min();
    bool whole = false;
    if (value.isString()) {
        into = value.toString().toInt(&whole);
    } else {
        into = value.toInt(notWhole);
        whole = into != notWhole;
    }
    if (!whole)
        throw Refusal(Text::tr("“%1” must be a whole number.").arg(field));
}

void read(const QJsonValue &value, const QString &field, bool &into) {
    if (!value.isBool())
        throw Refusal(Text::tr("“%1” must be true or false.").arg(field));
    into = value.toBool();
}

void read(const QJsonValue &value, const QString &field, QString &into) {
    if (!value.isString() && !value.isDouble())
        throw Refusal(Text::tr("“%1” must be text.").arg(field));
    into = value.isString() ? value.toString() : QString::number(value.toDouble(), 'g', 15);
}

void read(const QJsonValue &value, const QString &field, Ref &into) {
    into = {value.toInt(), value.toString().trimmed()};
    if (into.id <= 0 && into.name.isEmpty())
        throw Refusal(Text::tr("“%1” must be a name or an id.").arg(field));
}

void read(const QJsonValue &value, const QString &field, QJsonObject &into) {
    if (!value.isObject())
        throw Refusal(Text::tr("“%1” must be an object in braces.").arg(field));
    into = value.toObject();
}

} // namespace json
} // namespace glovebox
