#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace glovebox {

/// A request to change the campaign, with the fields that all actions share taken apart from its own.
struct Action {
    QString name;
    QJsonObject fields = {};
    QStringList typedDice = {}; ///< One text for each roll, in order; a blank one is rolled by the app.
    bool overrule = false;
    /// Pictures by slot, with a lone one under `picture`: each as given, a path or a `data:` address, until the
    /// writer has put the picture itself in its place.
    QMap<QString, QByteArray> pictures = {};

    /// Reads `{"do": ..., "dice": ..., "overrule": ..., ...}`, or refuses.
    static Action fromJson(const QJsonObject &object);
};

} // namespace glovebox
