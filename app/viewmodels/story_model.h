#pragma once

#include "app/viewmodels/paged_model.h"

namespace glovebox {

/// The story in reading order from a place onward.
class StoryModel : public glovebox::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double from MEMBER m_from NOTIFY rangeChanged)
    Q_PROPERTY(QStringList filter MEMBER m_filter NOTIFY rangeChanged)
    /// The sections whose rounds are shown.
    Q_PROPERTY(QList<int> unfolded MEMBER m_unfolded NOTIFY foldingChanged)

public:
    explicit StoryModel(QObject *parent = nullptr);

    /// Reads on a little way to find a line. -1 if it is not that near.
    Q_INVOKABLE int rowOfLine(int id);

signals:
    void foldingChanged();

protected:
    QList<QJsonObject> read(const Story &story, Page page) const override;

private:
    double m_from = 0;
    QStringList m_filter;
    QList<int> m_unfolded;
};

/// The story's sections, latest first.
class ContentsModel : public glovebox::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList filter MEMBER m_filter NOTIFY rangeChanged)

public:
    using PagedModel::PagedModel;

protected:
    QList<QJsonObject> read(const Story &story, Page page) const override;

private:
    QStringList m_filter;
};

} // namespace glovebox
