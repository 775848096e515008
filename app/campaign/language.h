#pragma once

namespace glovebox {

/// Loads the translations for this program's lifetime. English has its own, for the plurals.
void installLanguage();

} // namespace glovebox
