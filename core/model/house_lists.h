#pragma once

#include "core/model/game.h"

namespace glovebox {

/// A campaign's lists as they stand, in words.
class HouseLists {
public:
    HouseLists(const Table &table, const Wording &wording) : m_lists(table.houseLists), m_narrator(wording) {}

    QList<HouseRow> rows(const QString &list) const { return m_lists[list]; }
    /// The row with this id or name, if there is one.
    std::optional<HouseRow> find(const QString &list, const QString &idOrName) const;
    /// The same, or a refusal that lists the names.
    HouseRow row(const QString &list, const QString &idOrName) const;

    QString name(const QString &list, const QString &id) const;
    /// The name as an argument of a log line.
    QJsonValue said(const QString &list, const QString &id) const;
    QString text(const QString &list, const HouseRow &row, const QString &column) const;
    /// Each row as `id`, `name` and its cells.
    QJsonArray view(const QString &list) const;

    /// A cell as it is stored, or a refusal.
    QString cleanCell(const HouseList::Column &column, const QString &typed) const;

private:
    QMap<QString, QList<HouseRow>> m_lists;
    Narrator m_narrator;
};

} // namespace glovebox
