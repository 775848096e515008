#include "app/campaign/pictures.h"
#include "app/export/markdown.h"
#include "app/export/story_markup.h"
#include "app/export/writers.h"

#include <QFile>

namespace glovebox {
namespace {

class HtmlWriter {
public:
    HtmlWriter(const Story &story, QIODevice &out) : m_story(story), m_out(out) {}

    void head() {
        QFile style(":/story.css");
        require(style.open(QIODevice::ReadOnly), style.errorString());
        const QString title = m_story.position.title().toHtmlEscaped();
        // The policy is a second lock on what the Markdown renderer already keeps out.
        put("<!DOCTYPE html>\n<html lang=\"" + Text::tr("en", "the language's code") + R"(">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>)" + title +
            "</title>\n<style>\n" + style.readAll() + "</style>\n</head>\n<body>\n<header><h1>" + title + "</h1>");
        for (const QString &line : credits(m_story.position))
            put("<p>" + line.toHtmlEscaped() + "</p>");
        put("</header>\n");
    }

    void contents(const Progress &progress) {
        put("<nav><h2>" + Text::tr("Contents") + "</h2>\n<a class=\"part\" href=\"#cast\">" + Text::tr("Cast") +
            "</a>\n");
        m_story.forEachHeading([&](const Heading &heading, bool opensEvening) {
            progress(0);
            if (opensEvening)
                put(QString("<a class=\"part\" href=\"#evening-%1\">%2</a>\n")
                        .arg(heading.evening)
                        .arg(eveningTitle(heading.evening)));
            if (story::isScene(heading.section))
                put(QString("<a href=\"#scene-%1\"><span>%1</span>%2</a>\n")
                        .arg(QString::number(heading.section / 2), heading.title.toHtmlEscaped()));
        });
        put("</nav>\n<main>\n");
    }

    void cast() {
        put("<h2 id=\"cast\">" + Text::tr("Cast") + "</h2>\n");
        for (const CastGroup &group : castGroups(m_story)) {
            put("<p class=\"caption\">" + group.title + "</p>\n<div class=\"cast\">\n");
            for (const CastMember &member : group.members) {
                put(QString("<div id=\"cast-%1\">").arg(member.id));
                for (const QString &slot : m_story.position.game().pictureSlots)
                    picture(m_story.likeness(member.id, slot), member.name);
                put("<b" + tint(m_story.colourOf(member)) + '>' + member.name.toHtmlEscaped() + "</b><small>" +
                    castCaption(member, m_story).toHtmlEscaped() + "</small>" + literalHtml(member.about) + "</div>\n");
            }
            put("</div>\n");
        }
    }

    void standings() {
        const QList<QStringList> table = standingsTable(m_story);
        if (table.isEmpty())
            return;
        put("<p class=\"caption\">" + Text::tr("Standings") + "</p>\n<table class=\"standings\">\n");
        for (const QStringList &row : table) {
            const QString tag = &row == &table.first() ? "th" : "td";
            put("<tr>");
            for (const QString &cell : row)
                put(QString("<%1>%2</%1>").arg(tag, cell.toHtmlEscaped()));
            put("</tr>\n");
        }
        put("</table>\n");
    }

    void item(const StoryItem &item) {
        const bool isDetail = item.line && item.line->weight == Weight::Detail;
        if (item.heading || !isDetail)
            fold(false);
        if (item.heading)
            heading(*item.heading, item.opensEvening);
        if (!item.line)
            return;
        const Line &line = *item.line;
        fold(isDetail);
        const bool hasOwnWords = line.proseId != 0 || line.pictureId != 0;
        put(hasOwnWords && !line.isNote() ? "<div class=\"aside\">" : "<div>");
        if (!line.isNote())
            put("<p class=\"told " + keyOf(line.weight) + "\">" + toldHtml(line, m_story.narrator, paperColours()) +
                "</p>");
        dice(line);
        picture(line.pictureId, Text::tr("A picture"));
        put(proseHtml(line.prose, m_story, paperColours()) + "</div>\n");
    }

    void end() {
        fold(false);
        put("</main>\n</body>\n</html>\n");
    }

private:
    void put(const QString &html) { m_out.write(html.toUtf8()); }

    static QString tint(int colour) {
        return colour < 0 ? QString() : " style=\"color:" + paperColours().value(colour) + '"';
    }

    void fold(bool folded) {
        if (std::exchange(m_folded, folded) != folded)
            put(folded ? "<details><summary>" + Text::tr("The dice") + "</summary>\n" : "</details>\n");
    }

    void heading(const Heading &heading, bool opensEvening) {
        if (opensEvening)
            put(QString("<h2 id=\"evening-%1\">%2</h2>\n").arg(heading.evening).arg(eveningTitle(heading.evening)));
        if (story::isScene(heading.section))
            put(QString("<p class=\"caption\" id=\"scene-%1\">%2</p><h3>%3</h3>\n")
                    .arg(QString::number(heading.section / 2), heading.caption.toHtmlEscaped(),
                         heading.title.toHtmlEscaped()));
        else if (!opensEvening)
            put("<hr>\n");
    }

    void picture(int id, const QString &description) {
        if (id != 0)
            put("<img alt=\"" + description.toHtmlEscaped() + "\" src=\"" +
                dataAddress(m_story.file.keepsakes().picture(id)) + "\">");
    }

    void dice(const Line &line) {
        for (const Roll &roll : m_story.file.history().rollsOf(line)) {
            const Faces faces = grouped(roll.kept + roll.faces);
            put(R"(<p class="dice" role="img" aria-label=")" + writeFaces(faces) + '"' +
                tint(m_story.position.table().colourOf(roll.seat)) + '>');
            for (const int face : faces) {
                const QString lit = roll.isLit(face, faces) ? " lit" : "";
                put((roll.sides == 6 ? QString(R"(<i class="d%1%2"></i>)") : R"(<i class="numbered%2"><b>%1</b></i>)")
                        .arg(face)
                        .arg(lit));
            }
            put("</p>");
        }
    }

    const Story &m_story;
    QIODevice &m_out;
    bool m_folded = false;
};

} // namespace

void writeHtml(const Story &story, QIODevice &out, const Progress &progress) {
    HtmlWriter writer(story, out);
    writer.head();
    writer.contents(progress);
    writer.cast();
    writer.standings();
    readAll(story, progress, 0, 1, [&](const StoryItem &item) { writer.item(item); });
    writer.end();
}

} // namespace glovebox
