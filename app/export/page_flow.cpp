#include "app/export/page_flow.h"

#include "core/refusal.h"

#include <QAbstractTextDocumentLayout>
#include <QPagedPaintDevice>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextList>

namespace glovebox {
namespace {

constexpr double unitsInInch = 96;

constexpr const char *styleSheet = R"(
    p, li { line-height: 112%; }
    p { margin: 0 0 7px 0; }
    h1, h2, h3, h4, h5, .sans { font-family: Inter; }
    h4, h5 { font-size: 15px; margin: 6px 0 4px 0; }
    pre { white-space: pre-wrap; font-size: 12px; }
    a { color: #1d2129; }
    a.mention { font-weight: 600; text-decoration: none; }
)";

QImage emojiPicture(const QString &emoji) {
    constexpr int pixels = 96;
    QImage image(pixels, pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    QFont font({"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"});
    font.setPixelSize(pixels * 3 / 4);
    QPainter painter(&image);
    painter.setFont(font);
    painter.drawText(image.rect(), Qt::AlignCenter, emoji);
    return image;
}

void drawEmojiAsPictures(QTextDocument &document) {
    static const QRegularExpression emoji(
        R"([\x{1F1E6}-\x{1F1FF}]{2}|(?:[\x{1F000}-\x{1FAFF}\x{2600}-\x{27BF}\x{2B50}\x{231A}-\x{23FF}]|.(?=\x{FE0F})))"
        R"((?:[\x{FE0F}\x{20E3}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]|\x{200D}.)*)");
    thread_local QHash<QString, QImage> pictures;
    QList<QRegularExpressionMatch> found;
    const QString text = document.toRawText();
    for (const QRegularExpressionMatch &match : emoji.globalMatch(text))
        found.prepend(match);

    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const QRegularExpressionMatch &match : std::as_const(found)) {
        const QString name = "emoji:" + match.captured().toUtf8().toHex();
        if (!pictures.contains(name))
            pictures.insert(name, emojiPicture(match.captured()));
        document.addResource(QTextDocument::ImageResource, QUrl(name), pictures[name]);
        cursor.setPosition(static_cast<int>(match.capturedStart()));
        cursor.setPosition(static_cast<int>(match.capturedEnd()), QTextCursor::KeepAnchor);
        const double size = 1.2 * cursor.charFormat().font().resolve(document.defaultFont()).pixelSize();
        QTextImageFormat format;
        format.setName(name);
        format.setWidth(size);
        format.setHeight(size);
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        cursor.insertImage(format);
    }
    cursor.endEditBlock();
}

/// Qt draws the line before a page's first too, out of sight, and a PDF reader would then copy and find it twice.
void splitParagraphsAtPageEnds(QTextDocument &document) {
    QList<int> pageStarts;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        const auto pageOf = [&](int line) {
            return static_cast<int>((top + block.layout()->lineAt(line).rect().center().y()) /
                                    document.pageSize().height());
        };
        for (int line = 1; line < block.layout()->lineCount(); ++line)
            if (pageOf(line) != pageOf(line - 1))
                pageStarts.prepend(block.position() + block.layout()->lineAt(line).textStart());
    }
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const int position : std::as_const(pageStarts)) {
        cursor.setPosition(position);
        QTextBlockFormat rest = cursor.blockFormat();
        if (const QTextList *list = cursor.currentList()) {
            rest.setIndent(list->format().indent());
            rest.setObjectIndex(-1);
        }
        rest.setTopMargin(0);
        cursor.insertBlock(rest);
    }
    cursor.endEditBlock();
}

} // namespace

void drawDocument(QPainter &painter, QTextDocument &document, QPointF corner, QRectF part) {
    QAbstractTextDocumentLayout::PaintContext context;
    // What only touches the edge, with its leading, belongs to the next page or the last.
    context.clip = part.isValid() ? part.adjusted(0, 5, 0, -5) : part;
    context.palette.setColor(QPalette::Text, QColor("#1d2129"));
    painter.save();
    painter.translate(corner - part.topLeft());
    if (part.isValid())
        painter.setClipRect(part.adjusted(-20, 0, 20, 0));
    document.documentLayout()->draw(&painter, context);
    painter.restore();
}

PageFlow::PageFlow(QPagedPaintDevice &pages, QMarginsF margins, bool rehearsal)
    : m_pages(pages),
      m_area(QRectF({}, pages.pageLayout().fullRect(QPageLayout::Inch).size() * unitsInInch) - margins) {
    if (rehearsal)
        return;
    QPageLayout wholePage = pages.pageLayout();
    wholePage.setMode(QPageLayout::FullPageMode);
    pages.setPageLayout(wholePage);
    m_painter = std::make_unique<QPainter>();
    require(m_painter->begin(&pages), Text::tr("The pages can't be started."));
    m_painter->scale(pages.logicalDpiX() / unitsInInch, pages.logicalDpiY() / unitsInInch);
}

std::unique_ptr<QTextDocument> PageFlow::typeset(const QString &html, double width) {
    auto document = std::make_unique<QTextDocument>();
    QFont font({"Noto Serif", "Georgia"});
    font.setPixelSize(14);
    font.setHintingPreference(QFont::PreferNoHinting);
    document->setDefaultFont(font);
    document->setUndoRedoEnabled(false);
    document->setUseDesignMetrics(true);
    document->setDocumentMargin(0);
    document->setIndentWidth(22);
    document->setDefaultStyleSheet(styleSheet);
    document->setHtml(html);
    drawEmojiAsPictures(*document);
    document->setTextWidth(width);
    return document;
}

void PageFlow::text(const QString &html, double indent, double spaceAfter) {
    constexpr double shortestPiece = 64;
    const double width = m_area.width() - indent;
    const std::unique_ptr<QTextDocument> document = typeset(html, width);
    const double height = document->size().height();
    reserve(std::min(height, shortestPiece));
    const QPointF corner = m_area.topLeft() + QPointF(indent, 0);
    if (m_y + height <= m_area.height()) {
        if (m_painter)
            drawDocument(*m_painter, *document, corner + QPointF(0, m_y));
        m_y += height + spaceAfter;
        return;
    }

    // An empty first line as tall as what the page already holds lets Qt find the breaks.
    QTextCursor cursor(document.get());
    cursor.insertBlock();
    cursor.movePosition(QTextCursor::Start);
    QTextBlockFormat spacer;
    spacer.setLineHeight(std::max(1.0, m_y), QTextBlockFormat::FixedHeight);
    cursor.setBlockFormat(spacer);
    document->setPageSize({width, m_area.height()});
    splitParagraphsAtPageEnds(*document);
    const int pageCount = document->pageCount();
    for (int index = 0; index < pageCount; ++index) {
        if (index > 0)
            turnPage();
        if (m_painter)
            drawDocument(*m_painter, *document, corner, {0, index * m_area.height(), width, m_area.height() - 0.5});
    }
    m_y = document->documentLayout()->blockBoundingRect(document->lastBlock()).bottom() -
          (pageCount - 1) * m_area.height() + spaceAfter + 7;
}

void PageFlow::box(double height, const std::function<void(QPainter &, const QRectF &)> &draw) {
    reserve(height);
    if (m_painter) {
        m_painter->save();
        draw(*m_painter, {m_area.left(), m_area.top() + m_y, m_area.width(), height});
        m_painter->restore();
    }
    m_y += height;
}

void PageFlow::picture(const QImage &image, QSizeF within, Qt::Alignment alignment) {
    if (image.isNull())
        return;
    const QSizeF size = QSizeF(image.size()).scaled(within.boundedTo(image.size()), Qt::KeepAspectRatio);
    box(size.height() + 12, [&](QPainter &painter, const QRectF &place) {
        painter.drawImage(
            QRectF({alignment == Qt::AlignLeft ? place.left() : place.center().x() - size.width() / 2, place.top() + 4},
                   size),
            image);
    });
}

void PageFlow::reserve(double height) {
    if (m_y > 0 && m_y + height > m_area.height())
        turnPage();
}

void PageFlow::turnPage() {
    drawFooter();
    require(!m_painter || m_pages.newPage(), Text::tr("A page can't be written."));
    ++m_page;
    m_y = 0;
}

void PageFlow::drawFooter() {
    if (!m_painter || m_footer.isEmpty())
        return;
    const QString html = R"(<p class="sans" align="center" style="font-size:10px; color:#5a6475">%1 · %2</p>)";
    drawDocument(*m_painter, *typeset(html.arg(m_footer.toHtmlEscaped(), QString::number(m_page)), m_area.width()),
                 m_area.bottomLeft() + QPointF(0, 30));
}

void PageFlow::finish() {
    drawFooter();
    require(!m_painter || m_painter->end(), Text::tr("A page can't be written."));
}

} // namespace glovebox
