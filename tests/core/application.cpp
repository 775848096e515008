#include "tests/support/suites.h"

std::unique_ptr<QCoreApplication> glovebox::test::makeApplication(int &argc, char **argv) {
    return std::make_unique<QCoreApplication>(argc, argv);
}
