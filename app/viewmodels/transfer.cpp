#include "app/viewmodels/transfer.h"

#include "app/campaign/safekeeping.h"
#include "app/viewmodels/desktop_dialogs.h"
#include "app/viewmodels/library.h"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>

namespace glovebox {
namespace {

ExportChoices choicesFrom(const QJsonObject &given) {
    ExportChoices choices{{}, given["blank"].toBool()};
    if (const int character = given["character"].toInt())
        choices.character = Ref{character};
    if (given.contains("letter"))
        choices.paper = QPageSize(given["letter"].toBool() ? QPageSize::Letter : QPageSize::A4);
    return choices;
}

} // namespace

Transfer::~Transfer() {
    cancel();
    if (m_thread)
        m_thread->wait();
}

void Transfer::start(const std::function<std::function<void()>(const Progress &)> &work) {
    if (isBusy()) {
        emit refused(tr("Another export or import is still running."));
        return;
    }
    m_cancelled = false;
    m_progress = 0;
    m_thread.reset(QThread::create([this, work] {
        double told = 0;
        const Progress progress = [&](double share) {
            if (m_cancelled)
                throw CalledOff();
            if (share - told < 0.01)
                return;
            told = share;
            QMetaObject::invokeMethod(this, [this, share] {
                m_progress = share;
                emit progressChanged();
            });
        };
        std::function<void()> then;
        try {
            then = work(progress);
        } catch (const CalledOff &) {
            then = [this] { emit refused(tr("Cancelled. Nothing was written.")); };
        } catch (const Refusal &refusal) {
            then = [this, reason = refusal.reason] { emit refused(reason); };
        }
        QMetaObject::invokeMethod(this, [this, then] {
            m_thread->wait();
            m_thread.reset();
            emit busyChanged();
            then();
        });
    }));
    m_thread->start(QThread::LowPriority);
    emit progressChanged();
    emit busyChanged();
}

void Transfer::exportTo(const QString &campaign, const QString &out, const QJsonObject &choices) {
    start([this, campaign, out, choices](const Progress &progress) {
        exportCampaign(campaign, out, choicesFrom(choices), progress);
        return [this, out] { emit exported(out); };
    });
}

void Transfer::printFrom(const QString &campaign, const QJsonObject &choices) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(choicesFrom(choices).paper);
    printer->setDocName(QFileInfo(campaign).completeBaseName());
    auto *dialog = new QPrintDialog(printer.get());
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, campaign, choices, printer] {
        start([this, campaign, choices, printer](const Progress &progress) {
            refuseToReplaceCampaign(printer->outputFileName());
            printCampaign(campaign, *printer, choicesFrom(choices), [&](double share) {
                if (m_cancelled)
                    printer->abort();
                progress(share);
            });
            return [this] { emit printed(); };
        });
    });
    DesktopDialogs::present(dialog);
}

void Transfer::importCampaign(const QString &path) {
    start([this, path](const Progress &progress) {
        const JsonFile document = readJsonFile(path);
        require(
            !isCharacterFile(document),
            tr("This file is one character. Open a campaign, and bring the character in from its Characters page."));
        const QString campaign = Library::freePath(QFileInfo(path).completeBaseName());
        glovebox::importCampaign(document, campaign, progress);
        return [this, campaign] { emit imported(campaign); };
    });
}

void Transfer::restore(const QString &backup, const QString &campaign, bool asCopy) {
    start([=, this](const Progress &progress) {
        const QFileInfo was(campaign);
        const bool inPlace = !asCopy && QFileInfo(was.absolutePath()).isWritable();
        const QString path = inPlace ? campaign : Library::freePath(tr("%1 (restored)").arg(was.completeBaseName()));
        const QString kept = restoreBackup(backup, path, progress);
        return [this, path, kept] { emit restored(path, kept); };
    });
}

QJsonObject Transfer::characterImport(Session *session, const QString &path) {
    QJsonObject action;
    session->attempt([&] { action = glovebox::characterImport(readJsonFile(path), session->shown().game()); });
    return action;
}

} // namespace glovebox
