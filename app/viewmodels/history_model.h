#pragma once

#include "app/viewmodels/paged_model.h"

namespace glovebox {

/// Who did what, with the dice, undos included.
class HistoryModel : public glovebox::PagedModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using PagedModel::PagedModel;

protected:
    QList<QJsonObject> read(const Story &story, Page page) const override;
};

} // namespace glovebox
