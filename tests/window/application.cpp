#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

#include <QGuiApplication>

std::unique_ptr<QCoreApplication> glovebox::test::makeApplication(int &argc, char **argv) {
    useNoDisplay();
    return std::make_unique<QGuiApplication>(argc, argv);
}
