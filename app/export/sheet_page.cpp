#include "app/campaign/pictures.h"
#include "app/export/markdown.h"
#include "app/export/page_flow.h"
#include "app/export/story_markup.h"
#include "app/export/writers.h"

namespace glovebox {
namespace {

constexpr QMarginsF margins(48, 48, 48, 48);
constexpr double headerHeight = 132;
constexpr double gap = 12;
constexpr double padding = 11;
constexpr double titleHeight = 38;
constexpr int largestType = 13;
constexpr int smallestType = 7;
constexpr const char *muted = "#505b6d";
constexpr const char *faint = "#c3cad6";

QString sans(const QString &html, int size, const QString &style = {}) {
    return QString(R"(<p class="sans" style="margin:0; line-height:100%; font-size:%1px; %2">%3</p>)")
        .arg(QString::number(size), style, html);
}

QString rowHtml(const Sheet::Row &row, int size) {
    const QString label = row.label.isEmpty() ? QString()
                                              : sans(row.label.toHtmlEscaped(), std::max(smallestType, size - 4),
                                                     QString("color:") + muted);
    return label + sans(row.text.isEmpty() ? "&nbsp;" : literalHtml(row.text), size);
}

QList<Sheet::Row> rowsOf(const Sheet::Box &box) {
    QList<Sheet::Row> rows = box.rows;
    rows.resize(std::max<qsizetype>(rows.size(), box.fewestRows));
    return rows;
}

class SheetPainter {
public:
    SheetPainter(const Story &story, int character, PageFlow &flow)
        : m_story(story), m_character(character),
          m_sheet(story.position.state().sheet(character, story.position.table())),
          m_tint(paperColours().value(m_sheet.colour, "#1d2129")), m_flow(flow) {}

    void draw() {
        // The type shrinks to keep to one page, and past that the longest texts go on to the next.
        while (spareHeight() < 0 && (m_size > smallestType || deferTallestBox()))
            m_size = m_overflow.isEmpty() ? m_size - 1 : 10;
        const double stretch = std::max(0.0, spareHeight()) / static_cast<double>(m_sheet.bands.size());

        m_flow.box(headerHeight, [this](QPainter &painter, const QRectF &place) { header(painter, place); });
        for (const QList<Sheet::Box> &band : std::as_const(m_sheet.bands))
            m_flow.box(bandHeight(band) + stretch, [&](QPainter &painter, const QRectF &place) {
                QRectF cell(place.left(), place.top() + gap, boxWidth(band), place.height() - gap);
                for (const Sheet::Box &each : band) {
                    box(painter, each, cell);
                    cell.translate(cell.width() + gap, 0);
                }
            });
        if (!m_overflow.isEmpty()) {
            m_flow.turnPage();
            for (const QString &html : std::as_const(m_overflow))
                m_flow.text(html, 0, gap);
        }
        m_flow.finish();
    }

private:
    double boxWidth(const QList<Sheet::Box> &band) const {
        return (m_flow.area().width() + gap) / static_cast<double>(band.size()) - gap;
    }
    double rowGap() const { return m_size * 0.7; }

    double boxHeight(const Sheet::Box &box, double width) const {
        double height = titleHeight + padding;
        for (const Sheet::Row &row : rowsOf(box))
            height += PageFlow::typeset(rowHtml(row, m_size), width - 2 * padding)->size().height() + rowGap();
        return height;
    }

    double bandHeight(const QList<Sheet::Box> &band) const {
        double height = 0;
        for (const Sheet::Box &box : band)
            height = std::max(height, boxHeight(box, boxWidth(band)));
        return height + gap;
    }

    double spareHeight() const {
        double spare = m_flow.area().height() - headerHeight - 1;
        for (const QList<Sheet::Box> &band : m_sheet.bands)
            spare -= bandHeight(band);
        return spare;
    }

    /// Moves the rows of the tallest box to the next page.
    bool deferTallestBox() {
        Sheet::Box *tallest = nullptr;
        double most = 0;
        for (QList<Sheet::Box> &band : m_sheet.bands)
            for (Sheet::Box &box : band)
                if (const double height = boxHeight(box, boxWidth(band));
                    height > std::exchange(most, std::max(most, height)))
                    tallest = &box;
        if (tallest == nullptr)
            return false;
        m_overflow.append(sans(tallest->title.toHtmlEscaped(), 16, "font-weight:700; color:" + m_tint.name()));
        for (const Sheet::Row &row : std::as_const(tallest->rows))
            m_overflow.append(rowHtml(row, 12));
        tallest->rows = {{{}, Text::tr("Continued overleaf")}};
        return true;
    }

    QImage likeness(const QString &slot) const {
        const int id = m_story.likeness(m_character, slot);
        return id != 0 ? decodePicture(m_story.file.keepsakes().picture(id), {800, 800}) : QImage();
    }

    void header(QPainter &painter, QRectF place) const {
        const auto fitted = [&](const QImage &image, double width) {
            return QSizeF(image.size()).scaled(width, place.height(), Qt::KeepAspectRatio);
        };
        if (const QImage portrait = likeness("portrait"); !portrait.isNull()) {
            const QSizeF size = fitted(portrait, 150);
            painter.drawImage(QRectF(place.topLeft(), size), portrait);
            place.setLeft(place.left() + size.width() + 18);
        }
        QImage emblem = likeness(m_sheet.emblem);
        if (emblem.isNull()) {
            const QColor paint = m_character == 0 ? QColor(Qt::white) : m_tint;
            emblem = tintedPicture(
                m_sheet.emblem, QColor::isValidColorName(m_sheet.emblemColour) ? QColor(m_sheet.emblemColour) : paint,
                {960, 320});
        }
        const QSizeF size = emblem.isNull() ? QSizeF(0, 0) : fitted(emblem, 246);
        painter.drawImage(QRectF(QPointF(place.right() - size.width(), place.center().y() - size.height() / 2), size),
                          emblem);
        place.setRight(place.right() - size.width() - 18);

        const Game &game = m_story.position.game();
        const QString grey = QString("color:") + muted;
        const int longNameSize = m_sheet.name.size() > 50 ? 12 : 22;
        const int nameSize = m_sheet.name.size() > 14 ? longNameSize : 40;
        const auto words = PageFlow::typeset(
            sans(Text::tr("%1, by %2").arg(game.title, game.author).toHtmlEscaped(), 11, grey) +
                sans(m_sheet.name.isEmpty() ? "&nbsp;" : m_sheet.name.toHtmlEscaped(), nameSize,
                     "font-weight:700; color:" + m_tint.name()) +
                sans(m_character == 0 ? Text::tr("Name, and player") : m_sheet.subtitle.toHtmlEscaped(), 13, grey),
            place.width());
        const double top = place.center().y() - words->size().height() / 2;
        drawDocument(painter, *words, {place.left(), top});
        if (m_character == 0)
            painter.fillRect(QRectF(place.left(), top + words->size().height() - 19, place.width(), 0.8),
                             QColor(muted));
    }

    void box(QPainter &painter, const Sheet::Box &box, const QRectF &cell) const {
        painter.setPen(QPen(QColor(faint), 1));
        painter.drawRoundedRect(cell, 8, 8);
        const QRectF inside = cell.adjusted(padding, padding, -padding, -padding);
        drawDocument(painter, *PageFlow::typeset(sans(box.title.toHtmlEscaped(), 15, "font-weight:700"), -1),
                     inside.topLeft() + QPointF(0, 2));
        const auto figure =
            PageFlow::typeset(sans(box.figure.toHtmlEscaped(), 20, "font-weight:700; color:" + m_tint.name()), -1);
        drawDocument(painter, *figure, inside.topRight() - QPointF(figure->idealWidth(), 3));
        painter.fillRect(QRectF(inside.left(), cell.top() + titleHeight, inside.width(), 1.6), m_tint);

        double y = cell.top() + titleHeight + rowGap();
        const auto ruleOff = [&](double height) {
            y += height + rowGap();
            painter.fillRect(QRectF(inside.left(), y - rowGap() / 2, inside.width(), 0.6), QColor(faint));
        };
        for (const Sheet::Row &row : box.rows) {
            const auto words = PageFlow::typeset(rowHtml(row, m_size), inside.width());
            drawDocument(painter, *words, {inside.left(), y});
            ruleOff(words->size().height());
        }
        for (const double line = largestType * 1.25; y + line + rowGap() < cell.bottom();)
            ruleOff(line);
    }

    const Story &m_story;
    int m_character;
    Sheet m_sheet;
    QColor m_tint;
    PageFlow &m_flow;
    int m_size = largestType;
    QStringList m_overflow;
};

} // namespace

void drawSheet(const Story &story, int character, QPagedPaintDevice &pages) {
    PageFlow flow(pages, margins, false);
    SheetPainter(story, character, flow).draw();
}

} // namespace glovebox
