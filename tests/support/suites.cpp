#include "tests/support/suites.h"

#include "app/campaign/language.h"
#include "tests/support/english.h"

#include <QFileInfo>

#include <map>

namespace glovebox::test {
namespace {

auto &suites() {
    static std::map<QString, int (*)(const QStringList &)> all;
    return all;
}

} // namespace

bool addSuite(const char *file, int (*run)(const QStringList &)) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), run).second;
}

} // namespace glovebox::test

/// Runs the suite named first, with Qt Test's own arguments after it, or else every suite.
int main(int argc, char *argv[]) {
    using namespace glovebox;
    test::useEnglishSystem();
    const auto application = test::makeApplication(argc, argv);
    installLanguage();
    const QStringList arguments = QCoreApplication::arguments();
    if (const auto named = test::suites().find(arguments.value(1)); named != test::suites().end())
        return named->second(arguments.mid(1));
    int failures = 0;
    for (const auto &[name, run] : test::suites())
        failures += run(arguments);
    return std::min(failures, 1);
}
