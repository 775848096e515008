#include "app/viewmodels/drafts.h"

#include "app/campaign/campaign.h"

namespace glovebox {

Drafts::Drafts(Campaign &campaign, const std::function<void()> &whenDue) : m_campaign(campaign) {
    // A commit for every key press would make typing wait for the disk.
    constexpr int gatheringMs = 400;
    m_timer.setSingleShot(true);
    m_timer.setInterval(gatheringMs);
    m_timer.callOnTimeout(whenDue);
}

QString Drafts::text(const QString &key) const {
    try {
        return m_typed.contains(key) ? m_typed[key] : m_campaign.file().draft(key);
    } catch (const Refusal &) {
        return {};
    }
}

void Drafts::setText(const QString &key, const QString &text) {
    m_typed[key] = text;
    m_unsaved.insert(key);
    if (!m_timer.isActive())
        m_timer.start();
}

void Drafts::save() {
    if (!hasUnsaved())
        return;
    m_campaign.together([this] {
        for (const QString &key : std::as_const(m_unsaved))
            m_campaign.setDraft(key, m_typed[key]);
    });
    m_unsaved.clear();
}

void Drafts::forgetSaved() {
    m_typed.removeIf([this](const auto &draft) { return !m_unsaved.contains(draft.key()); });
}

} // namespace glovebox
