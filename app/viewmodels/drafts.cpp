#include "app/viewmodels/drafts.h"

#include "app/campaign/campaign.h"

namespace glovebox {

Drafts::Drafts(Campaign &campaign, std::function<void(const QString &)> onFailure) : m_campaign(campaign) {
    // A commit for every key press would make typing wait for the disk.
    constexpr int gatheringMs = 400;
    m_timer.setSingleShot(true);
    m_timer.setInterval(gatheringMs);
    m_timer.callOnTimeout([this, report = std::move(onFailure)] {
        if (const QString reason = save(); !reason.isEmpty())
            report(reason);
    });
}

Drafts::~Drafts() {
    save();
}

QString Drafts::text(const QString &key) const {
    try {
        return m_unsaved.contains(key) ? m_unsaved[key] : m_campaign.file().draft(key);
    } catch (const Refusal &) {
        return {};
    }
}

void Drafts::setText(const QString &key, const QString &text) {
    m_unsaved[key] = text;
    if (!m_timer.isActive())
        m_timer.start();
}

QString Drafts::save() {
    if (m_unsaved.isEmpty())
        return {};
    try {
        m_campaign.together([this] {
            for (auto draft = m_unsaved.cbegin(); draft != m_unsaved.cend(); ++draft)
                m_campaign.setDraft(draft.key(), draft.value());
        });
        m_unsaved.clear();
        return {};
    } catch (const Refusal &refusal) {
        return refusal.reason;
    }
}

} // namespace glovebox
