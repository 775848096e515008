#include "app/export/markdown.h"
#include "app/export/story_markup.h"
#include "app/export/writers.h"

#include <QIODevice>
#include <QUrl>

namespace glovebox {
namespace {

class MarkdownWriter {
public:
    MarkdownWriter(const Story &story, QIODevice &out, const PictureFolder &folder)
        : m_story(story), m_out(out), m_folder(folder) {}

    void front() {
        block("# " + literalMarkdown(m_story.position.title()));
        for (const QString &line : credits(m_story.position))
            block(literalMarkdown(line));
        block("## " + Text::tr("Cast"));
        for (const CastGroup &group : castGroups(m_story)) {
            block("### " + group.title);
            for (const CastMember &member : group.members) {
                QStringList lines{bold(member.name), literalMarkdown(castCaption(member, m_story)),
                                  defusedMarkdown(member.about)};
                lines.removeAll(QString());
                block(lines.join("  \n"));
                for (const QString &slot : m_story.position.game().pictureSlots)
                    picture(m_story.likeness(member.id, slot), member.name);
            }
        }
    }

    void standings() {
        const QList<QStringList> table = standingsTable(m_story);
        if (table.isEmpty())
            return;
        QStringList lines;
        for (const QStringList &row : table) {
            QString &line = lines.emplace_back("|");
            for (const QString &cell : row)
                line += ' ' + literalMarkdown(cell) + " |";
        }
        lines.insert(1, "|---|" + QString("--:|").repeated(table.first().size() - 1));
        block("### " + Text::tr("Standings"));
        block(lines.join('\n'));
    }

    void item(const StoryItem &item) {
        if (item.opensEvening && item.heading)
            block("## " + eveningTitle(item.heading->evening));
        if (item.heading && story::isScene(item.heading->section)) {
            block("### " + literalMarkdown(item.heading->title));
            block('*' + literalMarkdown(item.heading->caption) + '*');
        } else if (item.heading && !item.opensEvening) {
            block("---");
        }
        if (!item.line)
            return;
        const Line &line = *item.line;
        if (!line.isNote())
            block(told(line), line.weight == Weight::Detail);
        picture(line.pictureId, Text::tr("A picture"));
        if (line.proseId != 0)
            block(defusedMarkdown(
                m_story.spell(line.prose, [](const CastMember &member) { return literalMarkdown(member.name); })));
    }

private:
    static QString bold(const QString &text) { return "**" + literalMarkdown(text) + "**"; }

    /// Detail runs on as one tight list.
    void block(const QString &text, bool listed = false) {
        const bool runsOn = std::exchange(m_inList, listed) && listed;
        m_out.write(((runsOn || m_out.pos() == 0 ? "" : "\n") + text + '\n').toUtf8());
    }

    QString told(const Line &line) const {
        QString text = line.weight == Weight::Detail ? "> - " : "> ";
        for (const Span &span : m_story.narrator.tell(line.kind, line.args)) {
            if (span.colour >= 0)
                text += bold(span.text);
            else
                text += span.quoted ? '*' + literalMarkdown(span.text) + '*' : literalMarkdown(span.text);
        }
        for (const Roll &roll : m_story.file.history().rollsOf(line))
            text += " `" + writeFaces(grouped(roll.kept + roll.faces)) + '`';
        return text;
    }

    void picture(int id, const QString &description) {
        if (id != 0)
            block("![" + literalMarkdown(description) + "](" +
                  QUrl::toPercentEncoding(m_folder(m_story.file.keepsakes().picture(id)), "/") + ')');
    }

    const Story &m_story;
    QIODevice &m_out;
    const PictureFolder &m_folder;
    bool m_inList = false;
};

} // namespace

void writeMarkdown(const Story &story, QIODevice &out, const PictureFolder &folder, const Progress &progress) {
    MarkdownWriter writer(story, out, folder);
    writer.front();
    writer.standings();
    readAll(story, progress, 0, 1, [&](const StoryItem &item) { writer.item(item); });
}

} // namespace glovebox
