#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>

#include <span>

namespace glovebox::fuzz {

/// Changes one part of a JSON value, mostly to something seen under the same key, so that the result gets past the
/// reader and reaches the rules.
class JsonMutator {
public:
    void learn(const QJsonValue &value, const QString &key = {});
    /// Takes note of the fields or choices that a refusal lists.
    void hear(const QString &refusal);
    /// Any value seen under this key.
    QJsonValue known(const QString &key, QRandomGenerator &random) const;
    QJsonValue mutated(const QJsonValue &value, const QString &key, QRandomGenerator &random) const;

private:
    QJsonValue replacement(const QJsonValue &value, const QString &key, QRandomGenerator &random) const;
    QJsonObject reshaped(QJsonObject object, const QString &key, QRandomGenerator &random) const;
    QJsonArray reshaped(QJsonArray array, const QString &key, QRandomGenerator &random) const;

    QHash<QString, QList<QJsonValue>> m_values; ///< By key. A list's items are under its key and `[]`.
    QHash<QString, QStringList> m_fields;       ///< By an action's name, or else the object's key.
};

inline bool oneIn(int chances, QRandomGenerator &random) {
    return random.bounded(chances) == 0;
}

QByteArray bytesOf(const uint8_t *data, size_t size);
/// Empty if the bytes are not a JSON object.
QJsonObject objectIn(const uint8_t *data, size_t size);
/// Gives the size written, or 0 if it doesn't fit.
size_t writeInto(std::span<uint8_t> room, const QJsonObject &object);

} // namespace glovebox::fuzz

/// libFuzzer's own mutation of bytes.
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
