#pragma once

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace glovebox {

/// Decides when the open campaign is backed up, and does it on a thread. It sleeps while nothing is played.
class BackupTimer : public QObject {
    Q_OBJECT

public:
    BackupTimer();
    /// Finishes the backups that hold something new, and gives up the rest.
    ~BackupTimer() override;
    Q_DISABLE_COPY_MOVE(BackupTimer)

    void opened(const QString &campaign);
    void played();
    /// `backUpNow` is false if the file can't be relied on.
    void closed(bool backUpNow);
    bool isIdle() const { return !m_timer.isActive() && m_thread.activeThreadCount() == 0; }

signals:
    void finished();
    void foundDamage(const QString &campaign, const QString &reason);
    void failed(const QString &reason);

private:
    void start();

    QString m_campaign;
    bool m_hasNews = false;
    std::atomic<bool> m_quitting = false;
    QTimer m_timer;
    QThreadPool m_thread;
};

} // namespace glovebox
