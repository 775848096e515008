#pragma once

#include <QString>

namespace glovebox {

/// One line without stray spaces; refused past the limit for names.
QString cleanName(const QString &typed);
/// Several lines with plain line ends; refused past `longest` characters.
QString cleanProse(const QString &typed, int longest);

/// Whether two names differ at most in case, spacing and the encoding of their accents.
bool sameWords(const QString &a, const QString &b);
/// The start of a text, short enough to quote in a message.
QString excerpt(const QString &text, qsizetype longest = 60);

void requireWithin(int value, int lowest, int highest, const QString &what);
/// Refuses a value from a file, naming its field.
void checkField(int value, int lowest, int highest, const QString &field);
/// Refuses to add to a list that has reached the limit for lists.
void requireRoom(qsizetype listSize);

} // namespace glovebox
