#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace glovebox {
struct Game;
}

namespace glovebox::bench {

/// The median time of `work` in milliseconds.
double medianMs(int runs, const std::function<void()> &work);
double median(QList<double> values);

void heading(const QString &title);
/// A measurement beside its floor from the same run.
void ratio(const QString &what, double value, double floor, const QString &target, const QString &unit = "ms");
void figure(const QString &what, double value, const QString &target, const QString &unit = "ms");

/// Plays a campaign of so many entries by the rules, with prose and pictures.
void buildCampaign(const QString &path, const Game &game, int entries);

void odds();
void storage(const QString &small, const QString &large);
void window(const QString &small, const QString &large);
void diceAndIdling();
void transfers(const QString &small, const QString &large);
/// What the benchmark of transfers starts this program again for: does one, and reports its time and memory.
int transferOnce(const QString &job, const QString &path);
/// What the window benchmark starts this program again for: opens a campaign and reports its first frame.
int launchOnce(const QString &path);

} // namespace glovebox::bench
