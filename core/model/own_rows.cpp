#include "core/model/own_rows.h"

#include "core/model/house_lists.h"
#include "core/model/lookup.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

#include <QSet>

namespace glovebox {
namespace {

using RowsByList = QMap<QString, QList<HouseRow>>;
using Renaming = std::function<QString(const QString &id)>;

constexpr const char *ownRowsKey = "ownRows";

/// Renames whatever on a sheet may be a row's id: any key or text but what a player wrote as a name or a detail.
QJsonValue renamed(const QJsonValue &sheet, const Renaming &rename) {
    if (sheet.isString())
        return rename(sheet.toString());
    if (sheet.isArray()) {
        QJsonArray items;
        for (const auto &item : sheet.toArray())
            items.append(renamed(item, rename));
        return items;
    }
    if (!sheet.isObject())
        return sheet;
    QJsonObject fields;
    for (const QString &key : sheet.toObject().keys())
        fields.insert(rename(key), key == "name" || key == "details" ? sheet[key] : renamed(sheet[key], rename));
    return fields;
}

QSet<QString> idsOn(const QJsonObject &character) {
    QSet<QString> ids;
    renamed(character, [&](const QString &id) { return *ids.insert(id); });
    return ids;
}

bool pointsAtARow(const HouseList::Column &column) {
    return column.kind == HouseList::Column::Kind::RowOf;
}

const HouseRow *rowIn(const RowsByList &rows, const QString &list, const QString &id) {
    const auto found = rows.constFind(list);
    return found == rows.cend() ? nullptr : findIf(*found, [&](const HouseRow &each) { return each.id == id; });
}

void pack(const QString &id, const QList<HouseList> &lists, const Table &table, RowsByList &packed) {
    for (const HouseList &list : lists) {
        const HouseRow *row = rowIn(table.houseLists, list.key, id);
        if (!id.startsWith(ownRowPrefix) || row == nullptr || rowIn(packed, list.key, id) != nullptr)
            continue;
        packed[list.key].append(*row);
        for (const HouseList::Column &column : list.columns)
            if (pointsAtARow(column))
                pack(row->cells[column.key], lists, table, packed);
    }
}

class Adoption {
public:
    Adoption(RowsByList brought, QSet<QString> inUse, Play &play)
        : m_brought(std::move(brought)), m_inUse(std::move(inUse)), m_play(play) {}

    /// This campaign's id for one in the file, which is a row of the list `within`, unless that is empty.
    QString idHere(const QString &id, const QString &within = {}) {
        if (!id.startsWith(ownRowPrefix))
            return id;
        for (const HouseList &list : std::as_const(m_lists)) {
            const HouseRow *row = rowIn(m_brought, list.key, id);
            if (row == nullptr || (!within.isEmpty() && within != list.key))
                continue;
            if (!m_adopted.contains(id))
                m_adopted.insert(id, adopt(*row, list));
            return m_adopted[id];
        }
        throw Refusal(Text::tr("The character uses the row “%1”, which “ownRows” doesn't hold.").arg(excerpt(id)));
    }

private:
    std::optional<HouseRow> rowCalled(const QString &name, const HouseList &list) const {
        return HouseLists(m_play.table, m_play.game.wording).find(list.key, name);
    }

    QString adopt(HouseRow row, const HouseList &list) {
        for (const HouseList::Column &column : list.columns)
            if (pointsAtARow(column))
                row.cells[column.key] = idHere(row.cells[column.key], column.choices.constFirst());

        // A different row of the same name stays as it is, and the newcomer gets a number.
        QString name = row.name;
        for (int number = 2; const std::optional<HouseRow> known = rowCalled(name, list); ++number) {
            if (known->cells == row.cells && !m_inUse.contains(known->id))
                return *m_inUse.insert(known->id);
            name = row.name + ' ' + QString::number(number);
        }
        sharedActions().run("set-house-row", {{"list", list.key}, {"name", name}, {"cells", json::write(row.cells)}},
                            m_play);
        return *m_inUse.insert(m_play.table.houseLists[list.key].constLast().id);
    }

    RowsByList m_brought;
    QSet<QString> m_inUse; ///< Ids here that the character holds already. Two of its rows must never become one.
    Play &m_play;
    QList<HouseList> m_lists = houseListsIn(m_play.game.rulebook());
    QMap<QString, QString> m_adopted;
};

} // namespace

QJsonObject withOwnRows(QJsonObject character, const Table &table, const Game &game) {
    const QList<HouseList> lists = houseListsIn(game.rulebook());
    RowsByList packed;
    renamed(character, [&](const QString &id) {
        pack(id, lists, table, packed);
        return id;
    });
    if (!packed.isEmpty())
        character.insert(ownRowsKey, json::write(packed));
    return character;
}

QJsonObject adoptOwnRows(QJsonObject character, Play &play) {
    const auto brought = json::as<RowsByList>(character.take(ownRowsKey), ownRowsKey);
    QSet<QString> standardIds = idsOn(character);
    standardIds.removeIf([](const QString &id) { return id.startsWith(ownRowPrefix); });
    Adoption adoption(brought, standardIds, play);
    return renamed(character, [&](const QString &id) { return adoption.idHere(id); }).toObject();
}

} // namespace glovebox
