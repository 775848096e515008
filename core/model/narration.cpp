#include "core/model/narration.h"

#include "core/model/typed_text.h"

namespace glovebox {

QJsonObject said::character(int id, const QString &name, int colour) {
    return {{"character", id}, {"name", name}, {"colour", colour}};
}

QJsonObject said::player(const Seat &seat) {
    return {{"name", seat.name}, {"colour", seat.colour}};
}

QJsonObject said::quote(const QString &text) {
    return {{"quote", text}};
}

QJsonObject said::phrase(const QString &key, const QJsonObject &args) {
    return args.isEmpty() ? QJsonObject{{"key", key}} : QJsonObject{{"key", key}, {"args", args}};
}

void forEachPart(const QString &text, const std::function<void(const QString &, bool)> &visit) {
    qsizetype at = 0;
    while (at < text.size()) {
        const qsizetype open = text.indexOf('{', at);
        const qsizetype close = open < 0 ? -1 : text.indexOf('}', open);
        if (close < 0)
            break;
        visit(text.mid(at, open - at), false);
        visit(text.mid(open + 1, close - open - 1), true);
        at = close + 1;
    }
    visit(text.mid(at), false);
}

QList<Span> Narrator::tell(const QString &key, const QJsonObject &args) const {
    const char *source = m_wording.value(key, sharedWording().value(key));
    if (source == nullptr)
        return {{key}};
    QList<Span> spans;
    forEachPart(QCoreApplication::translate("Narration", source, nullptr, args["n"].toInt(-1)),
                [&](const QString &part, bool isGap) { append(isGap ? args[part] : QJsonValue(part), spans); });
    return spans;
}

void Narrator::append(const QJsonValue &argument, QList<Span> &spans) const {
    if (argument.isArray()) {
        QString separator;
        for (const auto &item : argument.toArray()) {
            spans.append(Span{std::exchange(separator, Text::tr(", ", "between the items of a list"))});
            append(item, spans);
        }
    } else if (const int character = argument["character"].toInt(); m_names.contains(character)) {
        spans.append({m_names[character], argument["colour"].toInt(), false, character});
    } else if (argument["key"].isString()) {
        spans.append(tell(argument["key"].toString(), argument["args"].toObject()));
    } else if (argument["name"].isString()) {
        spans.append(Span{argument["name"].toString(), argument["colour"].toInt()});
    } else if (argument["quote"].isString()) {
        spans.append(Span{argument["quote"].toString(), -1, true});
    } else {
        spans.append(
            Span{argument.isDouble() ? QLocale().toString(argument.toInteger()) : argument.toVariant().toString()});
    }
}

QString Narrator::plain(const QString &key, const QJsonObject &args) const {
    QString text;
    for (const Span &span : tell(key, args))
        text += span.text;
    return text;
}

QString Narrator::summary(const Line &line) const {
    const QString told = plain(line.kind, line.args);
    return line.prose.text.isEmpty() ? told : Text::tr("%1 “%2”").arg(told, excerpt(line.prose.text));
}

} // namespace glovebox
