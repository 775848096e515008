#pragma once

#include <QPainter>
#include <QTextDocument>

#include <memory>

class QPagedPaintDevice;

namespace glovebox {

/// Sets blocks one below another over as many pages as they need, in units of 1/96 inch. A block at a time keeps
/// memory flat however long the book is.
class PageFlow {
public:
    /// A rehearsal draws nothing, and finds out what falls on which page.
    PageFlow(QPagedPaintDevice &pages, QMarginsF margins, bool rehearsal);

    /// HTML ready to draw, with its emoji as pictures, which is the only way that a PDF keeps their colour.
    static std::unique_ptr<QTextDocument> typeset(const QString &html, double width);

    /// Text that crosses pages breaks between lines.
    void text(const QString &html, double indent = 0, double spaceAfter = 0);
    /// Draws in a box that is kept on one page.
    void box(double height, const std::function<void(QPainter &, const QRectF &)> &draw);
    void picture(const QImage &image, QSizeF within, Qt::Alignment alignment);
    void space(double height) { m_y += m_y > 0 ? height : 0; }
    /// Turns the page unless this much fits.
    void reserve(double height);
    void turnPage();

    /// Pages from here on carry this and their number at the foot.
    void setFooter(const QString &text) { m_footer = text; }
    void finish();

    int page() const { return m_page; }
    QRectF area() const { return m_area; }

private:
    void drawFooter();

    QPagedPaintDevice &m_pages;
    std::unique_ptr<QPainter> m_painter;
    QRectF m_area;
    QString m_footer;
    double m_y = 0;
    int m_page = 1;
};

/// Draws the part of a document inside `part` with that part's corner at `corner`.
void drawDocument(QPainter &painter, QTextDocument &document, QPointF corner, QRectF part = {});

} // namespace glovebox
