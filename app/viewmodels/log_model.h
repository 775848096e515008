#pragma once

#include "app/viewmodels/paged_model.h"

namespace glovebox {

/// The story of the scene in play; between scenes, the latest of the whole campaign.
class LogModel : public glovebox::PagedModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using PagedModel::PagedModel;

protected:
    QList<QJsonObject> read(const Story &story, Page page) const override;

private:
    /// In the order in which it happened, which a resumed scene makes differ from the story's.
    QList<QJsonObject> latest(const Story &story, Page page) const;
};

} // namespace glovebox
