#include "app/campaign/language.h"
#include "ui/window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QQmlApplicationEngine>

int main(int argc, char *argv[]) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Glovebox");
    QApplication::setApplicationName("Glovebox");
    QApplication::setApplicationVersion(GLOVEBOX_VERSION);
    glovebox::installLanguage();
    glovebox::quitOnSignals();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QCoreApplication::translate("main", "The campaign to open."), "[FILE]");
    parser.process(application);

    QQmlApplicationEngine engine;
    return glovebox::openWindow(engine, parser.positionalArguments().value(0)) != nullptr ? QApplication::exec() : 1;
}
