#pragma once

#include "app/campaign/campaign.h"

#include <QIODevice>

namespace glovebox {

/// A text file's content as UTF-8, or a refusal.
QByteArray readTextFile(const QString &path);

/// Plays JSON Lines, reporting each result with its line number, up to the first refusal. True if there was none.
bool playScript(Campaign &campaign, QIODevice &script, const std::function<void(const Result &, qint64 line)> &report);

/// Makes a new file from the game's example script, or refuses.
void createSample(const QString &path, const Game &game);

} // namespace glovebox
