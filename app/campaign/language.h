#pragma once

#include <QStringList>

namespace glovebox {

struct Language {
    QString code;
    QString name; ///< In the language itself.
    bool isMachineMade = true;
};

/// English comes first.
const QList<Language> &languages();

/// The code of the first of these tags, such as `de-AT`, that Glovebox speaks, or else English's.
QString languageFor(const QStringList &tags);

/// Puts all text, dates and numbers into a language from now on. A code that isn't offered means the system's.
void installLanguage(const QString &code = {});

} // namespace glovebox
