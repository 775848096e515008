#pragma once

#include <QJsonObject>
#include <QList>

namespace glovebox {

/// A JSON object whose long lists are parsed an item at a time, since Qt's form of a whole campaign takes eight times
/// the memory of its text. Whatever is not JSON is refused, naming the line at fault.
class JsonFile {
public:
    explicit JsonFile(QByteArray utf8);

    /// In each of its lists, a stand-in takes the place of every object.
    const QJsonObject &outline() const { return m_outline; }
    /// What an item of one of the outline's lists stands for.
    QJsonValue item(const QJsonValue &standIn) const;
    QJsonObject whole() const;

private:
    struct Span {
        qsizetype from = 0;
        qsizetype size = 0;
    };

    QByteArray m_text;
    QList<Span> m_items;
    QJsonObject m_outline;
};

} // namespace glovebox
