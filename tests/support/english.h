#pragma once

#include <QByteArray>

namespace glovebox::test {

/// Hides the machine's language from this program and those that it starts. Call it before making the application.
inline void useEnglishSystem() {
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");
}

} // namespace glovebox::test
