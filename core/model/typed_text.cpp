#include "core/model/typed_text.h"

#include "core/refusal.h"
#include "core/size_limits.h"

namespace glovebox {
namespace {

void requireLength(const QString &text, int longest) {
    if (text.size() > longest)
        throw Refusal(Text::tr("That text has %L1 characters, and %L2 is the most that fits here.")
                          .arg(text.size())
                          .arg(longest));
}

QString tidied(const QString &text) {
    // Ordering a run of accents takes quadratic time, and composing them can't bring a longer text down to a name.
    constexpr int longestToCompose = 4 * limits::nameLength;
    const QString simple = text.simplified();
    return simple.size() > longestToCompose ? simple : simple.normalized(QString::NormalizationForm_C);
}

} // namespace

QString cleanName(const QString &typed) {
    QString name = tidied(typed);
    requireLength(name, limits::nameLength);
    return name;
}

QString cleanProse(const QString &typed, int longest) {
    requireLength(typed, longest);
    return QString(typed).replace("\r\n", "\n").trimmed();
}

bool sameWords(const QString &a, const QString &b) {
    return tidied(a).compare(tidied(b), Qt::CaseInsensitive) == 0;
}

QString excerpt(const QString &text, qsizetype longest) {
    if (text.size() <= longest)
        return text.simplified();
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest).simplified() + u'…';
}

void requireWithin(int value, int lowest, int highest, const QString &what) {
    if (value < lowest || value > highest)
        throw Refusal(
            Text::tr("%1 must be from %2 to %3.").arg(what, QString::number(lowest), QString::number(highest)));
}

void checkField(int value, int lowest, int highest, const QString &field) {
    if (value < lowest || value > highest)
        requireWithin(value, lowest, highest, Text::tr("“%1”").arg(field));
}

void requireRoom(qsizetype listSize) {
    require(listSize < limits::listLength, Text::tr("A list holds at most %1 items.").arg(limits::listLength));
}

} // namespace glovebox
