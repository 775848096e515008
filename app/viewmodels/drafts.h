#pragma once

#include <QHash>
#include <QTimer>

#include <functional>

namespace glovebox {

class Campaign;

/// Text being typed and choices being weighed. They reach the file within moments, outside the history.
class Drafts {
public:
    Drafts(Campaign &campaign, std::function<void(const QString &reason)> onFailure);
    ~Drafts();
    Q_DISABLE_COPY_MOVE(Drafts)

    QString text(const QString &key) const;
    void setText(const QString &key, const QString &text);

private:
    /// Gives the reason if it failed, and then keeps the drafts for the next try.
    QString save();

    Campaign &m_campaign;
    QHash<QString, QString> m_unsaved;
    QTimer m_timer;
};

} // namespace glovebox
