#include "ui/window.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace glovebox {

void quitOnSignals() {
#ifdef Q_OS_UNIX
    // A signal handler may not call Qt, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
    for (const int request : {SIGTERM, SIGINT, SIGHUP})
        std::ignore = std::signal(request, [](int) { std::ignore = write(ends[1], "q", 1); });
    // A limit on file size is then refused like a full disk.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace glovebox
