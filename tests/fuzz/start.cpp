#include "app/campaign/language.h"

#include <QCoreApplication>
#include <QHash>

extern "C" int LLVMFuzzerInitialize(int * /*argc*/, char ***argv) {
    static int ownArguments = 1;
    QHashSeed::setDeterministicGlobalSeed();
    static const QCoreApplication application(ownArguments, *argv);
    glovebox::installLanguage();
    return 0;
}
