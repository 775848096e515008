#include "app/campaign/language.h"
#include "ui/window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

int main(int argc, char *argv[]) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Glovebox");
    QApplication::setApplicationName("Glovebox");
    QApplication::setApplicationVersion(GLOVEBOX_VERSION);
    QApplication::setDesktopFileName("glovebox");
    glovebox::installLanguage();
    glovebox::quitOnSignals();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QCoreApplication::translate("main", "The campaign to open."), "[FILE]");
    parser.process(application);

    QQmlApplicationEngine engine;
    const QQuickWindow *window = glovebox::openWindow(engine, parser.positionalArguments().value(0));
    if (window == nullptr)
        return 1;
    // Drawing the icon at each of the desktop's sizes can wait until there is something to see.
    QObject::connect(
        window, &QQuickWindow::frameSwapped, &application,
        [] { QApplication::setWindowIcon(QIcon(":/pictures/glovebox.svg")); }, Qt::SingleShotConnection);
    return QApplication::exec();
}
