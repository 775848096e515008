#include "app/campaign/language.h"

#include <QCoreApplication>
#include <QHash>

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
    QHashSeed::setDeterministicGlobalSeed();
    static const QCoreApplication application(*argc, *argv);
    glovebox::installLanguage();
    return 0;
}
