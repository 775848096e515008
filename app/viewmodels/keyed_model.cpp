#include "app/viewmodels/keyed_model.h"

#include <QSet>

namespace glovebox {

void KeyedModel::setItems(const QJSValue &items) {
    m_items = items;
    QList<Row> wanted;
    QSet<QString> keys;
    const quint32 length = items.property("length").toUInt();
    for (quint32 index = 0; index < length; ++index) {
        const QJSValue item = items.property(index);
        wanted.append({item.property("id").toString(), item});
        keys.insert(wanted.constLast().key);
    }

    for (int row = rowCount() - 1; row >= 0; --row) {
        if (keys.contains(m_rows[row].key))
            continue;
        beginRemoveRows({}, row, row);
        m_rows.removeAt(row);
        endRemoveRows();
    }
    for (int position = 0; position < wanted.size(); ++position)
        place(position, wanted[position]);
    emit itemsChanged();
}

void KeyedModel::place(int position, const Row &row) {
    int from = position;
    while (from < m_rows.size() && m_rows[from].key != row.key)
        ++from;
    if (from == m_rows.size()) {
        beginInsertRows({}, position, position);
        m_rows.insert(position, row);
        endInsertRows();
        return;
    }
    if (from != position) {
        beginMoveRows({}, from, from, {}, position);
        m_rows.move(from, position);
        endMoveRows();
    }
    if (!std::exchange(m_rows[position].item, row.item).strictlyEquals(row.item))
        emit dataChanged(index(position), index(position));
}

int KeyedModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant KeyedModel::data(const QModelIndex &index, int role) const {
    return index.isValid() && role == Qt::UserRole ? QVariant::fromValue(m_rows[index.row()].item) : QVariant();
}

QHash<int, QByteArray> KeyedModel::roleNames() const {
    return {{Qt::UserRole, "item"}};
}

} // namespace glovebox
