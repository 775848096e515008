#pragma once

#include <QHash>
#include <QSet>
#include <QTimer>

#include <functional>

namespace glovebox {

class Campaign;

/// Text being typed and choices being weighed. They reach the file within moments, outside the history.
class Drafts {
public:
    /// `whenDue` is to call `save`.
    Drafts(Campaign &campaign, const std::function<void()> &whenDue);

    QString text(const QString &key) const;
    void setText(const QString &key, const QString &text);

    /// If this is refused, the drafts are kept for the next try.
    void save();
    bool hasUnsaved() const { return !m_unsaved.isEmpty(); }
    /// All that has been typed since opening, in case the file is lost.
    const QHash<QString, QString> &typed() const { return m_typed; }
    void forgetSaved();

private:
    Campaign &m_campaign;
    QHash<QString, QString> m_typed;
    QSet<QString> m_unsaved;
    QTimer m_timer;
};

} // namespace glovebox
