glovebox_library(glovebox_dice Qt6::Core)
target_precompile_headers(glovebox_dice PRIVATE
    <QCoreApplication> <QDateTime> <QHash> <QJsonArray> <QJsonObject> <QMap> <QRandomGenerator>
    <algorithm> <functional> <memory> <optional>)
