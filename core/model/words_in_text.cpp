#include "core/model/words_in_text.h"

#include <QHash>

namespace glovebox {
namespace {

bool standsAlone(char32_t point) {
    switch (QChar::script(point)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
    case QChar::Script_Tibetan:
        return QChar::isLetterOrNumber(point) || QChar::isMark(point);
    default:
        return point == U'ー' || QChar::category(point) == QChar::Symbol_Other;
    }
}

/// Marks that people leave out when they type. Those of the Indic and South-East Asian scripts spell the word.
bool isAccent(char32_t point) {
    const QChar::Script script = QChar::script(point);
    return QChar::isMark(point) && point != U'\u3099' && point != U'\u309A' &&
           (script == QChar::Script_Inherited || script == QChar::Script_Hebrew || script == QChar::Script_Arabic);
}

void appendFolded(char32_t point, QString &word) {
    // Letters that Unicode doesn't take apart.
    static const QHash<char32_t, QString> plain{{U'ß', "ss"}, {U'æ', "ae"}, {U'œ', "oe"}, {U'ø', "o"}, {U'đ', "d"},
                                                {U'ð', "d"},  {U'þ', "th"}, {U'ł', "l"},  {U'ı', "i"}, {U'ħ', "h"}};
    if (point < 0x80) {
        word += QChar(QChar::toLower(point));
        return;
    }
    for (const char32_t part : QString::fromUcs4(&point, 1).normalized(QString::NormalizationForm_KD).toUcs4()) {
        const char32_t folded = QChar::toCaseFolded(part);
        if (!isAccent(folded) && (folded >= 0x80 || QChar::isLetterOrNumber(folded)))
            word += plain.value(folded, QString::fromUcs4(&folded, 1));
    }
}

char32_t takePoint(QStringView text, qsizetype &at) {
    const QChar first = text[at++];
    if (first.isHighSurrogate() && at < text.size() && text[at].isLowSurrogate())
        return QChar::surrogateToUcs4(first, text[at++]);
    return first.unicode();
}

} // namespace

bool joinsWords(QChar character) {
    return (character.isLetterOrNumber() || character.isMark()) && !standsAlone(character.unicode());
}

void forEachWord(QStringView text, const std::function<bool(const Word &)> &visit) {
    Word word;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype start = at;
        const char32_t point = takePoint(text, at);
        const bool alone = point >= 0x80 && standsAlone(point);
        const bool inWord = alone || QChar::isLetterOrNumber(point) || QChar::isMark(point);
        const bool continues = inWord && (QChar::isMark(point) || !(alone || word.standsAlone));
        if (!word.folded.isEmpty() && !continues) {
            if (!visit(word))
                return;
            word.folded.resize(0);
        }
        if (!inWord)
            continue;
        if (word.folded.isEmpty()) {
            word.at = start;
            word.standsAlone = alone;
        }
        appendFolded(point, word.folded);
        word.end = at;
    }
    if (!word.folded.isEmpty())
        visit(word);
}

QString foldedWords(QStringView text) {
    QString words;
    forEachWord(text, [&](const Word &word) {
        if (!words.isEmpty())
            words += ' ';
        words += word.folded;
        return true;
    });
    return words;
}

} // namespace glovebox
