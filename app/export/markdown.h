#pragma once

#include <QString>

namespace glovebox {

/// Players' Markdown as HTML. Their own HTML stays text, no picture is fetched, and links lead only to the web, to
/// mail, or to `#cast-ID`. A single line end breaks the line.
QString markdownToHtml(const QString &source);

/// Players' Markdown, made as harmless for any other program that renders it.
QString defusedMarkdown(const QString &source);

/// Plain text as Markdown that shows just that text, on one line.
QString literalMarkdown(const QString &text);

/// Plain text as HTML, with its line ends.
QString literalHtml(const QString &text);

} // namespace glovebox
