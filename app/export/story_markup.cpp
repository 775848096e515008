#include "app/export/story_markup.h"

#include "app/export/markdown.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace glovebox {

const QStringList &paperColours() {
    static const QStringList colours{"#8f5200", "#066686", "#ab236c", "#1a6e2e", "#6340c4",
                                     "#6b6000", "#08695c", "#a13f1e", "#465164"};
    return colours;
}

QString toldHtml(const Line &line, const Narrator &narrator, const QStringList &seatColours) {
    QString text;
    for (const Span &span : narrator.tell(line.kind, line.args)) {
        const QString words = span.text.toHtmlEscaped();
        if (span.colour >= 0)
            text += QString(R"(<font color="%1"><b>%2</b></font>)").arg(seatColours.value(span.colour), words);
        else
            text += span.quoted ? "<i>" + words + "</i>" : words;
    }
    return text;
}

QString proseHtml(const Prose &prose, const Story &story, const QStringList &seatColours) {
    QMap<int, int> colours;
    // A word joiner keeps a "!" before a mention from making it a picture.
    QString html =
        markdownToHtml(story.spell(prose, [&](const CastMember &member) {
            colours[member.id] = story.colourOf(member);
            return QString("\u2060[%1](#cast-%2)").arg(literalMarkdown(member.name), QString::number(member.id));
        })).remove(QChar(0x2060));
    for (auto member = colours.cbegin(); member != colours.cend(); ++member) {
        const QString link = QString(R"(<a href="#cast-%1")").arg(member.key());
        html.replace(
            link,
            link + (member.value() < 0
                        ? R"( class="mention")"
                        : QString(R"( class="mention" style="color:%1")").arg(seatColours.value(member.value()))));
    }
    return html;
}

QImage tintedPicture(const QString &name, const QColor &tint, QSize size) {
    QFile file(":/pictures/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer svg(file.readAll().replace("currentColor", tint.name().toLatin1()));
    QImage image(size.isEmpty() ? svg.defaultSize() : size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

QList<CastGroup> castGroups(const Story &story) {
    QList<CastGroup> groups{
        {Text::tr("Characters"), {}}, {Text::tr("People"), {}}, {Text::tr("Places"), {}}, {Text::tr("Threads"), {}}};
    for (const CastMember &member : wholeCast(story.position.state(), story.file))
        groups[std::to_underlying(member.kind)].members.append(member);
    groups.removeIf([](const CastGroup &group) { return group.members.isEmpty(); });
    return groups;
}

QString castCaption(const CastMember &member, const Story &story) {
    if (member.kind == CastKind::Thread)
        return member.settled ? Text::tr("Settled") : Text::tr("Still open");
    if (member.kind != CastKind::Character)
        return member.role;
    const QString player = Text::tr("Played by %1").arg(story.position.table().seat({member.seat}).name);
    return member.role.isEmpty() ? player : player + " · " + member.role;
}

QList<QStringList> standingsTable(const Story &story) {
    const Standings standings = story.position.state().standings();
    if (standings.rows.isEmpty())
        return {};
    QList<QStringList> table{{Text::tr("Name")}};
    for (const Standings::Column &column : standings.columns)
        table.last().append(story.narrator.plain(column.key));
    for (const Standings::Row &row : standings.rows) {
        table.append({row.retired ? Text::tr("%1 (retired)").arg(row.name) : row.name});
        for (const int value : row.values)
            table.last().append(QLocale().toString(value));
    }
    return table;
}

QStringList credits(const Position &position) {
    QStringList players;
    for (const Seat &seat : position.table().seats)
        players.append(seat.name);
    QStringList lines{Text::tr("A campaign of %1, by %2").arg(position.game().title, position.game().author)};
    if (!players.isEmpty())
        lines.append(Text::tr("Played by %1").arg(QLocale().createSeparatedList(players)));
    return lines;
}

QString eveningTitle(int evening) {
    return Text::tr("Evening %1").arg(evening);
}

void readAll(const Story &story, const Progress &progress, double from, double to,
             const std::function<void(const StoryItem &)> &visit) {
    const auto lastId = static_cast<double>((story.file.lastEntryId() + 1) * Line::idsInEntry);
    double share = 0;
    story.read(0, {}, [&](const StoryItem &item) {
        // A note added long afterwards has a late id in an early place.
        if (item.line)
            share = std::clamp(item.line->id / lastId, share, share + 0.002);
        progress(std::lerp(from, to, share));
        visit(item);
        return true;
    });
}

} // namespace glovebox
