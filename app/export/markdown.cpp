#include "app/export/markdown.h"

#include "core/size_limits.h"

#include <QRegularExpression>

#include <md4c-html.h>

namespace glovebox {
namespace {

QString withLineBreaks(QString source) {
    static const QRegularExpression softBreak(R"((?<=[^\s\\])[ \t]?\n(?=[ \t]*\S))");
    return source.replace(softBreak, "  \n");
}

/// Each use of a link's definition repeats it whole, so a short text can ask for gigabytes.
bool repeatsTooMuch(const QString &source) {
    constexpr qsizetype mostRepeated = qsizetype{10} * limits::proseLength;
    qsizetype longest = 0;
    for (const QStringView paragraph : source.tokenize(u"\n\n"))
        if (paragraph.contains(u"]:"))
            longest = std::max(longest, paragraph.size());
    return longest * source.count(']') > mostRepeated;
}

QString rendered(const QString &source) {
    const QByteArray utf8 = source.toUtf8();
    QByteArray html;
    md_html(
        utf8.constData(), static_cast<MD_SIZE>(utf8.size()),
        [](const MD_CHAR *text, MD_SIZE size, void *into) { static_cast<QByteArray *>(into)->append(text, size); },
        &html, MD_FLAG_NOHTML | MD_FLAG_STRIKETHROUGH | MD_FLAG_TABLES, 0);
    return QString::fromUtf8(html);
}

/// The tag to write in place of one of md4c's.
QString tamed(const QRegularExpressionMatch &tag) {
    static const QRegularExpression safeLink(R"(^ href="(?:https?://|mailto:|#cast-\d+")[^" ]*"?)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression description(R"re( alt="([^"]*)")re");
    const QString name = tag.captured("name");
    if (name == "img")
        return description.match(tag.captured("rest")).captured(1);
    if (name == "a" && tag.captured("closing").isEmpty())
        return "<a" + safeLink.match(tag.captured("rest")).captured() + '>';
    // A note's headings rank below the story's own.
    if (name.size() == 2 && name[0] == 'h' && name[1].isDigit())
        return '<' + tag.captured("closing") + (name[1] == '1' ? "h4>" : "h5>");
    return tag.captured();
}

} // namespace

QString markdownToHtml(const QString &source) {
    // md4c escapes every bracket and quote in text, so each one left is its own.
    static const QRegularExpression anyTag(R"(<(?<closing>/?)(?<name>\w+)(?<rest>[^>]*)>)");
    static const QStringList unpaired{"br", "hr", "img"};
    if (repeatsTooMuch(source))
        return "<p>" + literalHtml(source) + "</p>";
    const QString html = rendered(withLineBreaks(source));
    QString safe;
    qsizetype done = 0;
    int depth = 0;
    for (const QRegularExpressionMatch &tag : anyTag.globalMatch(html)) {
        if (!unpaired.contains(tag.captured("name")))
            depth += tag.captured("closing").isEmpty() ? 1 : -1;
        if (depth > limits::markdownNesting)
            return "<p>" + literalHtml(source) + "</p>";
        safe += html.mid(done, tag.capturedStart() - done) + tamed(tag);
        done = tag.capturedEnd();
    }
    return safe + html.mid(done);
}

QString defusedMarkdown(const QString &source) {
    static const QRegularExpression unsafeLink(R"(\](\((?!https?://|mailto:)|:))",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression fence(R"(^([ \t>]*)(```|~~~))", QRegularExpression::MultilineOption);
    static const QRegularExpression heading(R"(^#{1,3}(?= ))", QRegularExpression::MultilineOption);
    // A fence left open would swallow the rest of the story, and a closed one can be a script to a plug-in.
    return withLineBreaks(source)
        .replace('<', "&lt;")
        .replace("![", "!\\[")
        .replace(unsafeLink, R"(]\\1)")
        .replace(fence, R"(\1\\2)")
        .replace(heading, "####");
}

QString literalMarkdown(const QString &text) {
    QString escaped;
    for (const QChar character : text) {
        if (character == '<')
            escaped += "&lt;";
        else if (character == '\n')
            escaped += ' ';
        else if (QStringView(u"\\`*_[]#|~&!>$").contains(character))
            escaped += QChar('\\') + QString(character);
        else
            escaped += character;
    }
    return escaped;
}

QString literalHtml(const QString &text) {
    return text.toHtmlEscaped().replace('\n', "<br>");
}

} // namespace glovebox
