#pragma once

#include "app/campaign/progress.h"
#include "core/storage/campaign_file.h"

namespace glovebox {

struct Table;

void checkEntry(const Entry &entry);
/// Refuses a scene, line, cast member or likeness that the story couldn't show.
void checkRecord(const Record &record, const Table &table, qint64 lastEntry);
/// Refuses prose or a picture that Glovebox wouldn't have stored.
void checkKeepsake(const Keepsakes::Keepsake &keepsake, qint64 lastEntry);

/// Reads every page and every value, and throws DamagedFile at the first that is wrong. Give it a copy: so long a
/// read would hold up a writer.
void checkCampaign(CampaignFile &copy, const Progress &progress);

} // namespace glovebox
