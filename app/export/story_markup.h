#pragma once

#include "app/export/exports.h"

/// What the window and the documents share in setting out a story.
namespace glovebox {

/// Colours by seat that read well on white.
const QStringList &paperColours();

/// A line in HTML, with names in their colours and nothing that a player typed taken for markup.
QString toldHtml(const Line &line, const Narrator &narrator, const QStringList &seatColours);

/// Prose in HTML, with each mention a link to `#cast-ID`.
QString proseHtml(const Prose &prose, const Story &story, const QStringList &seatColours);

/// One of our SVG pictures with `currentColor` set, at its own size if `size` is empty.
QImage tintedPicture(const QString &name, const QColor &tint, QSize size);

struct CastGroup {
    QString title;
    QList<CastMember> members;
};
/// The groups that aren't empty.
QList<CastGroup> castGroups(const Story &story);
/// Such as "Played by Ana · 1994 Honda Civic".
QString castCaption(const CastMember &member, const Story &story);

/// The standings as rows of cells, with the column names first, or nothing before anyone has a character.
QList<QStringList> standingsTable(const Story &story);

/// The lines under a title: the game and its author, and the players.
QStringList credits(const Position &position);
QString eveningTitle(int evening);

/// Visits the whole story, reporting progress between two shares.
void readAll(const Story &story, const Progress &progress, double from, double to,
             const std::function<void(const StoryItem &)> &visit);

} // namespace glovebox
