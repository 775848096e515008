#pragma once

#include "core/model/line.h"
#include "core/model/table.h"

#include <QHash>

#include <functional>

namespace glovebox {

/// Sentences by key, with `{name}` for each argument. An argument `n` also picks the plural form.
using Wording = QHash<QString, const char *>;

/// Arguments of a line, beside plain text, numbers and lists.
namespace said {
QJsonObject character(int id, const QString &name, int colour);
QJsonObject player(const Seat &seat);
QJsonObject quote(const QString &text);
QJsonObject phrase(const QString &key, const QJsonObject &args = {});
} // namespace said

/// A run of a told line.
struct Span {
    QString text;
    int colour = -1; ///< A seat's colour, for a name.
    bool quoted = false;
    int character = 0;
};

/// Puts lines into words, from a game's wording and the shared one.
class Narrator {
public:
    /// Characters in `names` are told by their present names, whatever they were called at the time.
    explicit Narrator(const Wording &gameWording, QHash<int, QString> names = {})
        : m_wording(gameWording), m_names(std::move(names)) {}

    QList<Span> tell(const QString &key, const QJsonObject &args = {}) const;
    QString plain(const QString &key, const QJsonObject &args = {}) const;
    QString nameOf(int character) const { return m_names[character]; }
    /// The line and the start of its prose, short enough to name it.
    QString summary(const Line &line) const;

private:
    void append(const QJsonValue &argument, QList<Span> &spans) const;

    const Wording &m_wording;
    QHash<int, QString> m_names;
};

const Wording &sharedWording();

/// Walks a text with `{name}` gaps once, so that what fills a gap is never read for more gaps.
void forEachPart(const QString &text, const std::function<void(const QString &part, bool isGap)> &visit);

} // namespace glovebox
