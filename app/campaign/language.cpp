#include "app/campaign/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace glovebox {
namespace {

/// Keeps the system's region where it goes with the language. The C locale counts as English.
QLocale localeFor(const QString &code) {
    const QLocale system = QLocale::system();
    const QLocale plain(code);
    const QLocale::Language spoken = system.language() == QLocale::C ? QLocale::English : system.language();
    return spoken == plain.language() ? QLocale(system.language(), system.territory()) : plain;
}

void install(const QString &name, const QString &folder) {
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

const QList<Language> &languages() {
    static const QList<Language> all{{"en", "English", false}, {"de", "Deutsch"}, {"es", "Español"}};
    return all;
}

QString languageFor(const QStringList &tags) {
    for (const QString &tag : tags)
        for (const Language &language : languages())
            if (tag.section('-', 0, 0) == language.code)
                return language.code;
    return languages().constFirst().code;
}

void installLanguage(const QString &code) {
    const QString chosen = languageFor(QStringList{code} + QLocale::system().uiLanguages());
    QLocale::setDefault(localeFor(chosen));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    // The last one installed is asked first, so English plurals answer for whatever a translation lacks.
    install("glovebox_en", ":/translations");
    if (chosen != "en") {
        install("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("glovebox_" + chosen, ":/translations");
    }
}

} // namespace glovebox
