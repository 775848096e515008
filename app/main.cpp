#include "app/campaign/language.h"
#include "ui/window.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char *argv[]) {
    const QGuiApplication application(argc, argv);
    QGuiApplication::setOrganizationName("Glovebox");
    QGuiApplication::setApplicationName("Glovebox");
    QGuiApplication::setApplicationVersion(GLOVEBOX_VERSION);
    glovebox::installLanguage();
    glovebox::quitOnSignals();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QCoreApplication::translate("main", "The campaign to open."), "[FILE]");
    parser.process(application);

    QQmlApplicationEngine engine;
    return glovebox::openWindow(engine, parser.positionalArguments().value(0)) != nullptr ? QGuiApplication::exec() : 1;
}
