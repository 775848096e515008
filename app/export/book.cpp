#include "app/campaign/pictures.h"
#include "app/export/die_picture.h"
#include "app/export/markdown.h"
#include "app/export/page_flow.h"
#include "app/export/story_markup.h"
#include "app/export/writers.h"
#include "core/model/typed_text.h"

namespace glovebox {
namespace {

constexpr QMarginsF margins(104, 88, 104, 100);
constexpr double diceRow = 17;
constexpr const char *accent = "#c22d1b";
constexpr const char *muted = "#505b6d";
constexpr const char *ink = "#1d2129";

QString sans(const QString &html, int size, const QString &colour, const QString &more = {}) {
    return QString(R"(<p class="sans" style="margin:0; font-size:%1px; color:%2; %3">%4</p>)")
        .arg(QString::number(size), colour, more, html);
}

/// PDF viewers darken the edges of a transparent picture, so a die is cut out with its bit of paper.
QImage paperDie(const DieLook &look, int face) {
    thread_local QHash<qint64, QImage> known;
    const QImage picture = diePicture(look, face, 0);
    QImage &die = known[picture.cacheKey()];
    if (die.isNull()) {
        die = QImage(QSize(look.pixels, look.pixels) * 1.15, QImage::Format_RGB32);
        die.fill(Qt::white);
        QPainter(&die).drawImage(die.rect().center() - picture.rect().center(), picture);
    }
    return die;
}

/// The page on which each section, and under 0 the cast, begins.
using PageNumbers = QHash<int, int>;

class BookSetter {
public:
    BookSetter(const Story &story, PageFlow &flow, PageNumbers &pages) : m_story(story), m_flow(flow), m_pages(pages) {}

    void set(const Progress &progress, double from, double to) {
        titlePage();
        m_flow.turnPage();
        m_flow.setFooter(excerpt(m_story.position.title()));
        contents([&] { progress(from); });
        cast();
        standings();
        readAll(m_story, progress, from, to, [this](const StoryItem &item) {
            if (item.heading)
                heading(*item.heading, item.opensEvening);
            if (item.line)
                line(*item.line);
        });
        m_flow.finish();
    }

private:
    void rule(double width, double after) {
        m_flow.box(after, [&](QPainter &painter, const QRectF &place) {
            painter.fillRect(QRectF(place.left(), place.top() + 6, width, 3), QColor(accent));
        });
    }

    void part(const QString &title) {
        m_flow.text(sans(title, 32, ink, "font-weight:700"));
        rule(56, 26);
    }

    void titlePage() {
        m_flow.box(m_flow.area().height() * 0.3, [](QPainter &painter, const QRectF &place) {
            double x = place.left() - 3;
            for (const int face : {5, 5, 5, 2, 2, 4}) {
                const DieLook look = face == 5 ? DieLook{accent, Qt::white, 6, 160} : DieLook{"#dde1e8", muted, 6, 160};
                painter.drawImage(QRectF(x, place.bottom() - 66, 46, 46), paperDie(look, face));
                x += 46;
            }
        });
        m_flow.text(sans(m_story.position.title().toHtmlEscaped(), 54, ink, "font-weight:700; line-height:95%"), 0, 10);
        rule(96, 34);
        for (const QString &credit : credits(m_story.position))
            m_flow.text(sans(credit.toHtmlEscaped(), 17, muted), 0, 4);
    }

    void contentsLine(const QString &html, int section, double indent) {
        m_flow.box(23, [&](QPainter &painter, const QRectF &place) {
            drawDocument(painter, *PageFlow::typeset(html, -1), place.topLeft() + QPointF(indent, 0));
            const auto number = PageFlow::typeset(sans(QString::number(m_pages.value(section)), 13, muted), -1);
            drawDocument(painter, *number, place.topRight() - QPointF(number->idealWidth(), 0));
        });
    }

    void contents(const std::function<void()> &stillWanted) {
        part(Text::tr("Contents"));
        contentsLine(sans(Text::tr("Cast"), 14, ink, "font-weight:700"), 0, 0);
        m_story.forEachHeading([&](const Heading &heading, bool opensEvening) {
            stillWanted();
            if (opensEvening) {
                m_flow.space(8);
                contentsLine(sans(eveningTitle(heading.evening), 14, ink, "font-weight:700"), heading.section, 0);
            }
            if (story::isScene(heading.section))
                contentsLine(sans(Text::tr("%1. %2").arg(QString::number(heading.section / 2),
                                                         excerpt(heading.title).toHtmlEscaped()),
                                  13, ink),
                             heading.section, 16);
        });
    }

    void caption(const QString &text) {
        m_flow.space(22);
        m_flow.reserve(130);
        m_flow.text(sans(text.toUpper().toHtmlEscaped(), 10, muted, "font-weight:600"), 0, 3);
    }

    void picture(int id, QSizeF within, Qt::Alignment alignment) {
        if (id != 0)
            m_flow.picture(decodePicture(m_story.file.keepsakes().picture(id)), within, alignment);
    }

    void cast() {
        m_flow.turnPage();
        m_pages[0] = m_flow.page();
        part(Text::tr("Cast"));
        for (const CastGroup &group : castGroups(m_story)) {
            caption(group.title);
            for (const CastMember &member : group.members) {
                const QString name =
                    QString(R"(<b style="color:%1; font-size:15px">%2</b>&nbsp; )")
                        .arg(paperColours().value(m_story.colourOf(member), ink), member.name.toHtmlEscaped());
                const QString about =
                    member.about.isEmpty() ? QString() : "<p style=\"margin:0\">" + literalHtml(member.about) + "</p>";
                m_flow.text(sans(name + castCaption(member, m_story).toHtmlEscaped(), 12, muted) + about, 0, 7);
                for (const QString &slot : m_story.position.game().pictureSlots)
                    picture(m_story.likeness(member.id, slot), {260, 150}, Qt::AlignLeft);
            }
        }
    }

    void standings() {
        const QList<QStringList> table = standingsTable(m_story);
        if (table.isEmpty())
            return;
        caption(Text::tr("Standings"));
        for (const QStringList &row : table) {
            const bool isHeader = &row == &table.first();
            QString cells;
            for (const QString &cell : row)
                cells += (cells.isEmpty() ? "<td>" : R"(<td width="82" align="right">)") +
                         sans(cell.toHtmlEscaped(), isHeader ? 11 : 13, isHeader ? muted : ink) + "</td>";
            m_flow.text(R"(<table width="100%" cellspacing="0"><tr>)" + cells + "</tr></table>", 0, 5);
        }
    }

    void heading(const Heading &heading, bool opensEvening) {
        if (opensEvening) {
            m_flow.turnPage();
            part(eveningTitle(heading.evening));
        }
        if (story::isScene(heading.section)) {
            caption(heading.caption);
            m_flow.text(sans(heading.title.toHtmlEscaped(), 21, ink, "font-weight:700"), 0, 8);
        } else if (!opensEvening) {
            m_flow.box(30, [](QPainter &painter, const QRectF &place) {
                painter.fillRect(QRectF(place.center() - QPointF(30, 0), QSizeF(60, 1)), QColor("#c3cad6"));
            });
        }
        m_pages[heading.section] = m_flow.page();
    }

    void dice(const Roll &roll, double indent) {
        constexpr double pitch = diceRow - 2;
        const Faces faces = grouped(roll.kept + roll.faces);
        const auto inRow = static_cast<qsizetype>((m_flow.area().width() - indent) / pitch);
        const QColor tint(paperColours().value(m_story.position.table().colourOf(roll.seat), muted));
        for (qsizetype first = 0; first < faces.size(); first += inRow)
            m_flow.box(diceRow, [&](QPainter &painter, const QRectF &place) {
                QRectF die(place.left() + indent - 1, place.top(), pitch, pitch);
                for (const int face : faces.mid(first, inRow)) {
                    const bool lit = roll.isLit(face, faces);
                    painter.drawImage(
                        die, paperDie({lit ? tint : "#dde1e8", lit ? QColor(Qt::white) : muted, roll.sides, 60}, face));
                    die.translate(pitch, 0);
                }
            });
    }

    void line(const Line &line) {
        constexpr double indent = 18;
        if (!line.isNote()) {
            const QString told = toldHtml(line, m_story.narrator, paperColours());
            // Paper can't fold, so the rounds go without their dice.
            const QList<Roll> rolls =
                line.weight == Weight::Detail ? QList<Roll>() : m_story.file.history().rollsOf(line);
            // A sentence stays on the page of its dice, and of the first words said with it.
            m_flow.reserve(line.proseId != 0 || !rolls.isEmpty() ? 44 + (diceRow * static_cast<double>(rolls.size()))
                                                                 : 0);
            if (line.weight == Weight::Headline)
                m_flow.text(sans(told, 13, ink, "font-weight:600"), indent, 5);
            else
                m_flow.text(sans(told, line.weight == Weight::Detail ? 10 : 12, muted), indent,
                            line.proseId != 0 ? 1 : 4);
            for (const Roll &roll : rolls)
                dice(roll, indent);
            m_flow.space(rolls.isEmpty() ? 0 : 7);
        } else {
            m_flow.space(5);
        }
        picture(line.pictureId, {m_flow.area().width(), 420}, Qt::AlignHCenter);
        if (line.proseId != 0)
            m_flow.text(proseHtml(line.prose, m_story, paperColours()), line.isNote() ? 0 : indent,
                        line.isNote() ? 9 : 5);
    }

    const Story &m_story;
    PageFlow &m_flow;
    PageNumbers &m_pages;
};

} // namespace

void drawBook(const Story &story, QPagedPaintDevice &pages, const Progress &progress) {
    constexpr double rehearsalShare = 0.4;
    PageNumbers numbers;
    PageFlow rehearsal(pages, margins, true);
    BookSetter(story, rehearsal, numbers).set(progress, 0, rehearsalShare);
    PageFlow flow(pages, margins, false);
    BookSetter(story, flow, numbers).set(progress, rehearsalShare, 1);
}

} // namespace glovebox
