#pragma once

#include <QLockFile>

namespace glovebox {

/// Holds a campaign's one writer's place, or refuses. A lock left by a crash keeps nobody out.
class WriterLock {
public:
    explicit WriterLock(const QString &campaignPath);

private:
    QLockFile m_lock;
};

} // namespace glovebox
