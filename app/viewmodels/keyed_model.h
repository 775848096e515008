#pragma once

#include <QAbstractListModel>
#include <QJSValue>
#include <QtQml/qqmlregistration.h>

namespace glovebox {

/// Shows an array of objects as rows with one role, `item`. Rows are matched by their `id`, so that a delegate, with
/// its focus and its half-typed text, outlives a change to the array.
class KeyedModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QJSValue items READ items WRITE setItems NOTIFY itemsChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    QJSValue items() const { return m_items; }
    void setItems(const QJSValue &items);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void itemsChanged();

private:
    struct Row {
        QString key;
        QJSValue item;
    };

    void place(int position, const Row &row);

    QJSValue m_items;
    QList<Row> m_rows;
};

} // namespace glovebox
