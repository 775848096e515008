#pragma once

#include <QString>

#include <functional>

namespace glovebox {

/// Has `fill` write a scratch file, which then becomes `path`. A failure leaves nothing behind, and a file that is
/// already there is refused.
void createFile(const QString &path, const std::function<void(const QString &scratch)> &fill);

} // namespace glovebox
