#pragma once

#include "tests/support/test_table.h"

#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

namespace glovebox::test {

/// While the result lives, no file of this process can be written past this size.
inline auto fillTheDisk(rlim_t bytes) {
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
}

/// Overwrites a page of the story, which opening a campaign doesn't read.
inline void damageThePageWith(const QString &path, const QByteArray &text) {
    constexpr int page = 4096;
    QByteArray bytes = readFile(path);
    require(bytes.contains(text), "The file doesn't hold " + text);
    writeFile(path, bytes.replace(bytes.indexOf(text) / page * page, page, QByteArray(page, 'x')));
}

} // namespace glovebox::test
