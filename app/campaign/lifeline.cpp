#include "app/campaign/lifeline.h"

#include "app/campaign/checking.h"
#include "core/storage/backups.h"
#include "core/storage/file_failure.h"
#include "core/storage/new_file.h"

namespace glovebox {

Lifeline::Lifeline(const Campaign &campaign)
    : m_campaign(campaign), m_openedState(campaign.position().save()), m_opened(campaign.latest()) {}

void Lifeline::remember(const QJsonObject &action, const Entry &entry) {
    m_played.append({entry, entry.standing == Standing::Final ? action : QJsonObject()});
}

void Lifeline::catchUp(const QString &path, const Drafts &drafts) const {
    {
        Campaign copy(path);
        const qint64 held = copy.file().lastEntryId();
        copy.together([&] {
            for (const Played &played : m_played)
                if (played.entry.id > held)
                    copy.repeat(played.entry, played.action);
            for (const auto &[key, text] : drafts.asKeyValueRange())
                copy.setDraft(key, text);
        });
        if (copy.position().save() != m_campaign.position().save())
            throw DamagedFile();
    }
    checkCampaign(*std::make_unique<CampaignFile>(path), unheard);
}

void Lifeline::saveFrom(const CampaignFile &source, const QString &path, const Drafts &drafts) const {
    const History::Mark last = source.history().latest();
    if (last != m_opened &&
        std::ranges::none_of(m_played, [&](const Played &played) { return History::markOf(played.entry) == last; }))
        throw DamagedFile();
    source.copyTo(path, [] {}, [&](const QString &scratch) { catchUp(scratch, drafts); });
}

void Lifeline::saveAs(const QString &path, const Drafts &drafts) const {
    // A file that has been deleted or moved can often still be read by whoever has it open.
    QList<std::function<void()>> ways{[&] { saveFrom(m_campaign.file(), path, drafts); }};
    for (const Backup &backup : backups::of(m_campaign.path()))
        ways.append([&, file = backup.file] { saveFrom(CampaignFile(file), path, drafts); });
    if (m_opened.id == 0)
        ways.append([&] {
            createFile(path, [&](const QString &scratch) {
                CampaignFile::fill(scratch, [&](CampaignFile &file) { file.setState(m_openedState); });
                catchUp(scratch, drafts);
            });
        });

    QString reason = Text::tr("The campaign's file can't be read, and no backup is recent enough to stand in for it.");
    for (const auto &way : std::as_const(ways)) {
        try {
            way();
            return;
        } catch (const DiskFull &failure) {
            reason = failure.reason;
        } catch (const FileFailure &) {
            continue;
        }
    }
    throw Refusal(reason);
}

void Lifeline::saveAsBackup(const Drafts &drafts) const {
    backups::add(m_campaign.path(), m_campaign.began(), [&](const QString &file) { saveAs(file, drafts); });
}

} // namespace glovebox
