#pragma once

namespace glovebox {

class Database;

constexpr int applicationId = 0x476C6278; // "Glbx"

/// Makes an empty database a campaign file, by the same migrations that an old file takes.
void createSchema(Database &database);

/// Refuses, untouched, a file that is not a campaign or is from a newer Glovebox, and brings an older one up to date.
void openSchema(Database &database);

} // namespace glovebox
