#include "app/export/json_file.h"

#include "core/refusal.h"

#include <QJsonDocument>

namespace glovebox {
namespace {

/// `before` is the text that precedes this in the file.
QJsonObject parseObject(const QByteArray &text, QByteArrayView before = {}) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw Refusal(Text::tr("This is not whole JSON in UTF-8: %1 on line %2.")
                          .arg(error.errorString())
                          .arg(before.count('\n') + text.left(error.offset).count('\n') + 1));
    if (!document.isObject())
        throw Refusal(Text::tr("The file must hold one JSON object in braces."));
    return document.object();
}

qsizetype closingQuote(QByteArrayView text, qsizetype opening) {
    qsizetype at = opening + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at;
}

/// Visits each object that stands directly in a list of the outermost object. Qt's parser judges all the syntax.
void forEachListedObject(QByteArrayView text, const std::function<void(qsizetype from, qsizetype size)> &visit) {
    constexpr int itemDepth = 3;
    qsizetype depth = 0;
    bool inList = false;
    qsizetype from = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char mark = text[at];
        if (mark == '"') {
            at = closingQuote(text, at);
        } else if (mark == '{' || mark == '[') {
            ++depth;
            inList = depth == itemDepth - 1 ? mark == '[' : inList;
            from = depth == itemDepth ? at : from;
        } else if ((mark == '}' || mark == ']') && depth-- == itemDepth && inList && text[from] == '{') {
            visit(from, at + 1 - from);
        }
    }
}

} // namespace

JsonFile::JsonFile(QByteArray utf8) : m_text(std::move(utf8)) {
    const QByteArrayView text(m_text);
    QByteArray outline;
    qsizetype copied = 0;
    forEachListedObject(text, [&](qsizetype from, qsizetype size) {
        outline.append(text.sliced(copied, from - copied));
        outline.append(R"({"":)" + QByteArray::number(m_items.size()) + '}');
        // Kept, so that a fault is found on its own line.
        outline.append(text.sliced(from, size).count('\n'), '\n');
        m_items.append({from, size});
        copied = from + size;
    });
    m_outline = parseObject(outline.append(text.sliced(copied)));
}

QJsonValue JsonFile::item(const QJsonValue &standIn) const {
    if (!standIn.isObject())
        return standIn;
    const Span span = m_items.value(standIn[""].toInteger());
    return parseObject(m_text.sliced(span.from, span.size), QByteArrayView(m_text).first(span.from));
}

QJsonObject JsonFile::whole() const {
    return parseObject(m_text);
}

} // namespace glovebox
