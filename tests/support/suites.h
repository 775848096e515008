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

/// Nothing if the text has the part, or else the text, for a failure to show.
inline QString unlessItHas(const QString &text, const QString &part) {
    return text.contains(part) ? QString() : "No “" + part + "” in: " + text;
}

} // namespace glovebox::test

#define GLOVEBOX_SUITE(Suite)                                                                                          \
    const bool added##Suite = glovebox::test::addSuite(__FILE__, glovebox::test::runSuite<Suite>);

/// Checks that `text` contains `part`, and shows the text if it doesn't.
#define VERIFY_HAS(text, part) QCOMPARE(glovebox::test::unlessItHas(text, part), QString())
