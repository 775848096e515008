#pragma once

#include "app/export/exports.h"
#include "app/viewmodels/session.h"

#include <QThread>

#include <atomic>

namespace glovebox {

/// Exports, prints, imports and restores on a thread of their own, one at a time, while the window stays in play.
/// `choices` may hold `character`, `blank` and `letter`.
class Transfer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressChanged)
    Q_PROPERTY(bool usesLetter READ usesLetter CONSTANT)

public:
    using QObject::QObject;
    ~Transfer() override;
    Q_DISABLE_COPY_MOVE(Transfer)

    Q_INVOKABLE void exportTo(const QString &campaign, const QString &out, const QJsonObject &choices);
    /// Opens the desktop's print dialog first.
    Q_INVOKABLE void printFrom(const QString &campaign, const QJsonObject &choices);
    Q_INVOKABLE void importCampaign(const QString &path);
    /// A campaign whose folder is gone comes back as a copy, in the user's folder of them.
    Q_INVOKABLE void restore(const QString &backup, const QString &campaign, bool asCopy);
    Q_INVOKABLE void cancel() { m_cancelled = true; }
    /// The `import-character` action for a file, or an empty object once the session has said why not.
    Q_INVOKABLE static QJsonObject characterImport(glovebox::Session *session, const QString &path);

    bool isBusy() const { return m_thread != nullptr; }
    static bool usesLetter() { return ExportChoices::usualPaper().id() == QPageSize::Letter; }

signals:
    void busyChanged();
    void progressChanged();
    void exported(const QString &path);
    void printed();
    void imported(const QString &campaign);
    /// `kept` is where the file that was replaced is now, if there was one.
    void restored(const QString &campaign, const QString &kept);
    void refused(const QString &reason);

private:
    /// `work` gives what to do back on the window's thread.
    void start(const std::function<std::function<void()>(const Progress &)> &work);

    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_cancelled = false;
    double m_progress = 0;
};

} // namespace glovebox
