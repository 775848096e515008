#pragma once

#include "core/model/table.h"

#include <QHash>

#include <functional>

namespace glovebox {

/// Sentences by key, with `{name}` for each argument. An argument `n` also picks the plural form.
using Wording = QHash<QString, const char *>;

/// One sentence of the log, stored as a key and arguments so that it can be told in any language.
struct Line {
    QString kind;
    QJsonObject args = {};
    int scene = 0;
    int evening = 0;
    bool inStory = true; ///< Bookkeeping shows in the history only.
    int proseId = 0;
    QString prose = {}; ///< The players' words. They are stored apart, under `proseId`.
    GLOVEBOX_FIELDS(kind, args, scene, evening, inStory, proseId)
};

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
};

/// Puts lines into words, from a game's wording and the shared one.
class Narrator {
public:
    explicit Narrator(const Wording &gameWording) : m_wording(gameWording) {}

    QList<Span> tell(const QString &key, const QJsonObject &args = {}) const;
    QString plain(const QString &key, const QJsonObject &args = {}) const;
    /// The line and the start of its prose, short enough to name it.
    QString summary(const Line &line) const;

private:
    void append(const QJsonValue &argument, QList<Span> &spans) const;

    const Wording &m_wording;
};

const Wording &sharedWording();

/// Walks a text with `{name}` gaps once, so that what fills a gap is never read for more gaps.
void forEachPart(const QString &text, const std::function<void(const QString &part, bool isGap)> &visit);

} // namespace glovebox
