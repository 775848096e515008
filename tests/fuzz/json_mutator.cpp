#include "tests/fuzz/json_mutator.h"

#include "tests/support/random_player.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace glovebox::fuzz {
namespace {

using test::anyOf;

QString ownerOf(const QJsonObject &object, const QString &key) {
    return object["do"].toString(key);
}

void remember(QList<QJsonValue> &known, const QJsonValue &value) {
    constexpr int mostKept = 300;
    if (known.size() == mostKept)
        known[QRandomGenerator::global()->bounded(mostKept)] = value;
    else if (value.isObject() || value.isArray() || !known.contains(value))
        known.append(value);
}

QJsonValue number(int near, QRandomGenerator &random) {
    constexpr int largest = std::numeric_limits<int>::max();
    static const QList<int> edges{0,   -1,   1,    10,     60,      99,      100,       200,     500,     501,
                                  999, 1000, 9999, 10'000, 100'000, 999'999, 1'000'000, largest, -largest};
    if (oneIn(2, random))
        return anyOf(edges, random);
    return oneIn(2, random) ? qint64{near} + random.bounded(-2, 3) : random.bounded(25);
}

QString garbled(const QString &text) {
    QByteArray bytes = text.toUtf8();
    const auto size = static_cast<size_t>(bytes.size());
    bytes.append(16, ' ');
    bytes.resize(static_cast<qsizetype>(
        LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(bytes.data()), size, static_cast<size_t>(bytes.size()))));
    return QString::fromUtf8(bytes);
}

} // namespace

void JsonMutator::learn(const QJsonValue &value, const QString &key) {
    const QJsonObject object = value.toObject();
    for (auto item = object.begin(); item != object.end(); ++item) {
        if (QStringList &fields = m_fields[ownerOf(object, key)]; !fields.contains(item.key()))
            fields.append(item.key());
        learn(item.value(), item.key());
    }
    for (const auto &item : value.toArray())
        learn(item, key + "[]");
    remember(m_values[key], value);
}

void JsonMutator::hear(const QString &refusal) {
    static const QRegularExpression listing(R"(“([\w-]+)” (has no field|must be one of).*: (.+)\.$)");
    const QRegularExpressionMatch found = listing.match(refusal);
    const QStringList words = found.captured(3).split(", ", Qt::SkipEmptyParts);
    if (found.captured(2) == "has no field")
        m_fields[found.captured(1)] = words;
    else
        for (const QString &word : words)
            remember(m_values[found.captured(1)], word);
}

QJsonValue JsonMutator::known(const QString &key, QRandomGenerator &random) const {
    return anyOf(m_values[key], random);
}

QJsonValue JsonMutator::mutated(const QJsonValue &value, const QString &key, QRandomGenerator &random) const {
    if (value.isObject() && !oneIn(30, random))
        return reshaped(value.toObject(), key, random);
    if (value.isArray() && !oneIn(30, random))
        return reshaped(value.toArray(), key, random);
    return replacement(value, key, random);
}

QJsonValue JsonMutator::replacement(const QJsonValue &value, const QString &key, QRandomGenerator &random) const {
    static const QJsonArray oddities{
        QJsonValue(), true,          false,        0.5, 1e300, "",        " ",
        "%1 {who} @", QJsonObject(), QJsonArray(), "0", "1d2", "500d100", QString(200, 'w')};
    if (oneIn(15, random))
        return anyOf(oddities, random);
    if (value.isBool())
        return !value.toBool();
    if (m_values.contains(key) && (value.isDouble() ? oneIn(4, random) : !oneIn(5, random)))
        return known(key, random);
    return value.isString() && !oneIn(3, random) ? garbled(value.toString()) : number(value.toInt(), random);
}

QJsonObject JsonMutator::reshaped(QJsonObject object, const QString &key, QRandomGenerator &random) const {
    QString field = anyOf(object.keys(), random);
    if (oneIn(object.contains("do") ? 2 : 8, random))
        field = anyOf(m_fields[ownerOf(object, key)] + QStringList{"unheard-of"}, random);
    if (oneIn(20, random))
        object.remove(field);
    else
        object[field] = mutated(object.value(field), field, random);
    return object;
}

QJsonArray JsonMutator::reshaped(QJsonArray array, const QString &key, QRandomGenerator &random) const {
    if (array.isEmpty() || oneIn(15, random))
        return array << replacement({}, key + "[]", random);
    const qsizetype index = random.bounded(array.size());
    if (oneIn(12, random))
        array.removeAt(index);
    else if (oneIn(12, random))
        for (int copies = oneIn(8, random) ? random.bounded(120) : 1; copies > 0; --copies)
            array.append(array.at(index));
    else
        array[index] = mutated(array.at(index), key + "[]", random);
    return array;
}

QByteArray bytesOf(const uint8_t *data, size_t size) {
    return {reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)};
}

QJsonObject objectIn(const uint8_t *data, size_t size) {
    return QJsonDocument::fromJson(bytesOf(data, size)).object();
}

size_t writeInto(std::span<uint8_t> room, const QJsonObject &object) {
    const QByteArray bytes = QJsonDocument(object).toJson(QJsonDocument::Compact);
    if (std::cmp_greater(bytes.size(), room.size()))
        return 0;
    std::ranges::copy(bytes, room.begin());
    return static_cast<size_t>(bytes.size());
}

} // namespace glovebox::fuzz
