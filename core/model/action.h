#pragma once

#include <QJsonObject>
#include <QStringList>

namespace glovebox {

/// A request to change the campaign, with the fields that all actions share taken apart from its own.
struct Action {
    QString name;
    QJsonObject fields = {};
    QStringList typedDice = {}; ///< One text for each roll, in order; a blank one is rolled by the app.
    bool overrule = false;

    /// Reads `{"do": ..., "dice": ..., "overrule": ..., ...}`, or refuses.
    static Action fromJson(const QJsonObject &object);
};

} // namespace glovebox
