#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

#include <QApplication>

std::unique_ptr<QCoreApplication> glovebox::test::makeApplication(int &argc, char **argv) {
    useNoDisplay();
    return std::make_unique<QApplication>(argc, argv);
}
