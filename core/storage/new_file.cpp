#include "core/storage/new_file.h"

#include "core/refusal.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

namespace glovebox {

void createFile(const QString &path, const std::function<void(const QString &)> &fill) {
    const QFileInfo target(path);
    require(!target.exists(), Text::tr("“%1” already exists, and Glovebox never replaces it.").arg(path));

    QFile scratch(target.dir().filePath(".glovebox-" + QUuid::createUuid().toString(QUuid::Id128)));
    const auto failure = [&] { return Refusal(Text::tr("“%1” can't be made: %2.").arg(path, scratch.errorString())); };
    if (!scratch.open(QIODevice::NewOnly))
        throw failure();
    scratch.close();
    auto discard = qScopeGuard([&] { scratch.remove(); });
    fill(scratch.fileName());
    if (!scratch.rename(path))
        throw failure();
    discard.dismiss();
}

} // namespace glovebox
