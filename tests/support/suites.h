#pragma once

#include <QCoreApplication>
#include <QTest>

#include <functional>
#include <memory>

namespace glovebox::test {

/// Adds a suite to this test program, under the name of its file.
bool addSuite(const char *file, int (*run)(const QStringList &arguments)) noexcept;

template <class Suite> int runSuite(const QStringList &arguments) {
    Suite suite;
    return QTest::qExec(&suite, arguments);
}

/// Each test program makes the kind of application that it needs.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv);

} // namespace glovebox::test

#define GLOVEBOX_SUITE(Suite)                                                                                          \
    const bool added##Suite = glovebox::test::addSuite(__FILE__, glovebox::test::runSuite<Suite>);

/// Checks that `text` contains `part`, and shows the text if it doesn't.
#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString searched(text);                                                                                  \
        QVERIFY2(searched.contains(part), qPrintable(searched.left(2000)));                                            \
    } while (false)
