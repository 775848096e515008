#include "app/campaign/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace glovebox {

void installLanguage() {
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/glovebox_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace glovebox
