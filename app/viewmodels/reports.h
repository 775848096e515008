#pragma once

#include "app/viewmodels/session.h"

namespace glovebox {

/// What the shared pages show about a campaign. Each is worked out only when its page asks.
class Reports : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static QJsonObject rulebook(glovebox::Session *session);
    Q_INVOKABLE static QJsonObject standings(glovebox::Session *session);
    /// The standings at the end of scenes spread over the whole campaign, oldest first.
    Q_INVOKABLE static QJsonArray progress(glovebox::Session *session);
    Q_INVOKABLE static QJsonArray fairness(glovebox::Session *session);
    /// Why typed faces don't fit a roll from Session::check, or nothing.
    Q_INVOKABLE static QString misfit(const QJsonObject &roll, const QString &typed);
    /// The colour that a player named, in English or in the window's language, or nothing.
    Q_INVOKABLE static QString colourCalled(const QString &typed);
};

} // namespace glovebox
