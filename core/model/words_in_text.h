#pragma once

#include <QString>

#include <functional>

namespace glovebox {

struct Word {
    QString folded; ///< Without case or accents.
    qsizetype at = 0;
    qsizetype end = 0;
    bool standsAlone = false; ///< One character of a script that is written without spaces, or an emoji.
};

/// Visits the words of a text as search sees them, until `visit` returns false.
void forEachWord(QStringView text, const std::function<bool(const Word &)> &visit);

/// The folded words with a space between each two.
QString foldedWords(QStringView text);

/// Whether a character runs on into its neighbours to make a word.
bool joinsWords(QChar character);

} // namespace glovebox
