#pragma once

#include <QString>

#include <functional>

namespace glovebox {

/// Has `fill` write a database in a scratch file, which then becomes `path`. A failure leaves nothing behind, and a
/// file that is already there is refused.
void createFile(const QString &path, const std::function<void(const QString &scratch)> &fill);

/// Renames a database together with any journal that a crash left beside it. Refuses to replace a file.
void moveFile(const QString &from, const QString &to);

void makeFolder(const QString &path);
/// Clears away what a killed `createFile` left in a folder.
void removeAbandonedScratch(const QString &folder);

} // namespace glovebox
