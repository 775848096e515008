#pragma once

#include "core/refusal.h"

namespace glovebox {

/// A refusal for which the file or its disk is to blame, and not the action.
struct FileFailure : Refusal {
    using Refusal::Refusal;
};

struct DiskFull : FileFailure {
    DiskFull() : FileFailure(Text::tr("The disk is full or failing, so nothing was saved.")) {}
};

/// The file is not as Glovebox left it, so trying again won't help.
struct DamagedFile : FileFailure {
    explicit DamagedFile(const QString &detail = {})
        : FileFailure(detail.isEmpty() ? Text::tr("The campaign's file is damaged or cut off.")
                                       : Text::tr("The campaign's file is damaged: %1").arg(detail)) {}
};

} // namespace glovebox
