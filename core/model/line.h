#pragma once

#include "core/model/json_fields.h"

namespace glovebox {

/// A run of prose, `@` included, that names a member of the cast.
struct Mention {
    int at = 0;
    int length = 0;
    int member = 0;
    GLOVEBOX_FIELDS(at, length, member)
};

/// The players' own words, in Markdown.
struct Prose {
    QString text;
    QList<Mention> mentions = {};
    GLOVEBOX_FIELDS(text, mentions)
};

/// How much a line matters: bookkeeping shows in the history alone, detail folds away, and headlines make the recap.
enum class Weight { Bookkeeping, Detail, Story, Headline };
GLOVEBOX_ENUM(Weight, "bookkeeping", "detail", "story", "headline")

/// The story runs in sections: scene n is section 2n, and whatever is written after it opens and outside any scene
/// is section 2n + 1. A place orders everything in the story; a scene's own heading is at position 0.
namespace story {
constexpr int positionsInSection = 1 << 24;
constexpr int sectionOfScene(int scene) {
    return 2 * scene;
}
constexpr bool isScene(int section) {
    return section % 2 == 0;
}
constexpr qint64 place(int section, int position = 0) {
    return qint64{section} * positionsInSection + position;
}
constexpr int sectionAt(qint64 place) {
    return static_cast<int>(place / positionsInSection);
}
inline qint64 placeOf(const QJsonValue &record) {
    return place(record["section"].toInt(), record["position"].toInt());
}
} // namespace story

/// One sentence of the log, stored as a key and arguments so that it can be told in any language.
struct Line {
    /// A line's id is its entry's times this, plus its position in the entry, so no id is ever used twice.
    static constexpr int idsInEntry = 100;

    int id = 0;
    QString kind = {};
    QJsonObject args = {};
    Weight weight = Weight::Story;
    int section = 0;
    int position = 0;
    int evening = 0;
    QList<int> rolls = {}; ///< Positions among its entry's rolls.
    // Prose and pictures are stored apart, under the id of the line that brought them, so that they can be erased.
    int proseId = 0;
    int pictureId = 0;
    GLOVEBOX_FIELDS(id, kind, args, weight, section, position, evening, rolls, proseId, pictureId)

    Prose prose = {};
    QByteArray picture = {}; ///< Only while it is on its way into the file.

    bool isNote() const { return kind == "note"; }
    /// For a line that was read with its prose.
    bool isErased() const { return isNote() && proseId == 0 && pictureId == 0; }
    /// The note that this line's prose and picture belong to: itself, unless it tells of an edit.
    int note() const { return args["note"].toInt(id); }
    qint64 place() const { return story::place(section, position); }
};

} // namespace glovebox
