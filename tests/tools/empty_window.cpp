// The floor that launching Glovebox is measured against.

#include "tests/bench/first_frame.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char *argv[]) {
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick.Controls\nApplicationWindow { width: 1366; height: 768; visible: true; Label { "
                    "text: 'Hello' } }");
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
    return window != nullptr ? glovebox::bench::reportFirstFrame(*window) : 1;
}
