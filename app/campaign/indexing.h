#pragma once

#include "app/campaign/story.h"

namespace glovebox {

/// Where a record is in the index, or 0 if it isn't.
qint64 indexPlace(const Record &record);

/// The words of a record that search looks through and shows.
QString searchableText(const Record &record, const Story &story);

void addToIndex(const Record &record, const Story &story, StoryIndex &index);

/// Indexes again all that mentions a member, whose name has changed, come or gone.
void reindexMentions(int member, const Story &story, StoryIndex &index);

} // namespace glovebox
