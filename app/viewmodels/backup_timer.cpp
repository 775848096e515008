#include "app/viewmodels/backup_timer.h"

#include "app/campaign/safekeeping.h"
#include "core/storage/file_failure.h"

#include <QFileInfo>

namespace glovebox {

using namespace std::chrono_literals;

BackupTimer::BackupTimer() {
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(0);
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &BackupTimer::start);
}

BackupTimer::~BackupTimer() {
    m_quitting = true;
    m_thread.waitForDone();
}

void BackupTimer::opened(const QString &campaign) {
    m_campaign = campaign;
    m_hasNews = false;
    // Long enough for the table to be drawn first.
    m_timer.start(2s);
}

void BackupTimer::played() {
    m_hasNews = true;
    if (!m_timer.isActive())
        m_timer.start(10min);
}

void BackupTimer::closed(bool backUpNow) {
    m_timer.stop();
    if (m_hasNews && backUpNow)
        start();
}

void BackupTimer::start() {
    m_thread.start([this, campaign = m_campaign, mustFinish = std::exchange(m_hasNews, false)] {
        try {
            backUp(campaign, [&](double) {
                if (m_quitting && !mustFinish)
                    throw CalledOff();
            });
            emit finished();
        } catch (const CalledOff &) {
            return;
        } catch (const DamagedFile &damage) {
            emit foundDamage(campaign, damage.reason);
        } catch (const Refusal &refusal) {
            // A file that is gone was thrown away after closing, or will be missed by the next action.
            if (QFileInfo::exists(campaign))
                emit failed(tr("No backup could be made. %1").arg(refusal.reason));
        }
    });
}

} // namespace glovebox
