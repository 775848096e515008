#include "core/model/house_lists.h"

#include "core/dice/dice_expression.h"
#include "core/model/lookup.h"
#include "core/model/own_rows.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace glovebox {

std::optional<HouseRow> HouseLists::find(const QString &list, const QString &idOrName) const {
    const QList<HouseRow> all = rows(list);
    const HouseRow *found = findIf(all, [&](const HouseRow &each) { return each.id == idOrName; });
    if (found == nullptr)
        found = findIf(all, [&](const HouseRow &each) {
            // An id spells the English name, so a script in English reads the same under any language.
            return sameWords(QString(each.id).replace('-', ' '), QString(idOrName).replace('-', ' ')) ||
                   sameWords(name(list, each.id), idOrName);
        });
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

HouseRow HouseLists::row(const QString &list, const QString &idOrName) const {
    if (const std::optional<HouseRow> found = find(list, idOrName))
        return *found;
    QStringList names;
    for (const HouseRow &each : rows(list))
        names.append(name(list, each.id));
    throw Refusal(Text::tr("“%1” is not among the %2: %3.")
                      .arg(excerpt(idOrName), m_narrator.plain("house." + list), names.join(", ")));
}

QJsonValue HouseLists::said(const QString &list, const QString &id) const {
    for (const HouseRow &each : rows(list))
        if (each.id == id && !each.name.isEmpty())
            return each.name;
    return said::phrase(list + '.' + id);
}

QString HouseLists::name(const QString &list, const QString &id) const {
    const QJsonValue words = said(list, id);
    return words.isString() ? words.toString() : m_narrator.plain(list + '.' + id);
}

QString HouseLists::text(const QString &list, const HouseRow &row, const QString &column) const {
    return row.cells.contains(column) ? row.cells[column] : m_narrator.plain(list + '.' + row.id + '.' + column);
}

QJsonArray HouseLists::view(const QString &list) const {
    QJsonArray array;
    for (const HouseRow &each : rows(list)) {
        QJsonObject shown = json::write(each.cells);
        shown["id"] = each.id;
        shown["name"] = name(list, each.id);
        array.append(shown);
    }
    return array;
}

QString HouseLists::cleanCell(const HouseList::Column &column, const QString &typed) const {
    using Kind = HouseList::Column::Kind;
    switch (column.kind) {
    case Kind::Number: {
        const int number = json::as<int>(QString(typed).replace(u'−', u'-'), column.key);
        checkField(number, column.lowest, column.highest, column.key);
        return QString::number(number);
    }
    case Kind::Dice:
        require(DiceExpression::parse(typed).reading == DiceExpression::Reading::Sum,
                Text::tr("Write dice that add up, like 2d6+1."));
        break;
    case Kind::Choice:
        return column.choices[json::choose(column.choices, typed, column.key)];
    case Kind::RowOf:
        return row(column.choices.constFirst(), typed).id;
    case Kind::Text:
        break;
    }
    return cleanName(typed);
}

namespace {

HouseList listCalled(const QString &key, const Game &game) {
    const QList<HouseList> lists = houseListsIn(game.rulebook());
    QStringList keys;
    for (const HouseList &list : lists)
        keys.append(list.key);
    return lists[json::choose(keys, key, "list")];
}

struct SetHouseRow {
    QString list;
    std::optional<QString> row; ///< None adds one.
    std::optional<QString> name;
    QMap<QString, QString> cells;
    GLOVEBOX_FIELDS(list, row, name, cells)
};

HouseRow newRow(const HouseList &list, Play &play) {
    require(list.isOpen, Text::tr("This list can't grow."));
    requireRoom(play.table.houseLists[list.key].size());
    HouseRow row{ownRowPrefix + QString::number(play.table.newId()), list.standard.constFirst().cells};
    for (const HouseList::Column &column : list.columns)
        if (column.kind == HouseList::Column::Kind::Text)
            row.cells[column.key] = "";
    return row;
}

void setHouseRow(const SetHouseRow &action, Play &play) {
    const HouseList list = listCalled(action.list, play.game);
    const HouseLists lists(play.table, play.game.wording);
    HouseRow row = action.row ? lists.row(list.key, *action.row) : newRow(list, play);
    if (action.name || !action.row) {
        row.name = cleanName(action.name.value_or(QString()));
        require(!row.name.isEmpty(), Text::tr("Write a name first."));
        require(lists.find(list.key, row.name).value_or(row).id == row.id,
                Text::tr("The list already has “%1”.").arg(row.name));
    }
    QStringList keys;
    for (const HouseList::Column &column : list.columns)
        keys.append(column.key);
    for (auto cell = action.cells.begin(); cell != action.cells.end(); ++cell) {
        const HouseList::Column &column = list.columns[json::choose(keys, cell.key(), "cells")];
        row.cells[column.key] = lists.cleanCell(column, cell.value());
    }

    QList<HouseRow> &rows = play.table.houseLists[list.key];
    HouseRow *known = findIf(rows, [&](const HouseRow &each) { return each.id == row.id; });
    (known != nullptr ? *known : rows.emplace_back()) = row;
    play.tell("house-list.changed", {{"list", said::phrase(QString("house.") + list.key)},
                                     {"row", HouseLists(play.table, play.game.wording).said(list.key, row.id)}});
}

struct RemoveHouseRow {
    QString list;
    QString row;
    GLOVEBOX_FIELDS(list, row)
};

void removeHouseRow(const RemoveHouseRow &action, Play &play) {
    const HouseList list = listCalled(action.list, play.game);
    const HouseRow row = HouseLists(play.table, play.game.wording).row(list.key, action.row);
    require(row.id.startsWith(ownRowPrefix), Text::tr("Only a row that the table added can be removed."));
    play.table.houseLists[list.key].removeIf([&](const HouseRow &each) { return each.id == row.id; });
    const QString rest = QJsonDocument(QJsonArray{play.state.save(), json::write(play.table.houseLists)}).toJson();
    require(!rest.contains(QRegularExpression(QRegularExpression::escape(row.id) + "\\b")),
            Text::tr("“%1” is still in use on a sheet, in a scene or in another list.").arg(row.name));
    play.tell("house-list.removed", {{"list", said::phrase(QString("house.") + list.key)}, {"row", row.name}});
}

struct ResetHouseList {
    QString list;
    GLOVEBOX_FIELDS(list)
};

// The table's own rows stay, since a sheet may rely on them.
void resetHouseList(const ResetHouseList &action, Play &play) {
    const HouseList list = listCalled(action.list, play.game);
    QList<HouseRow> &rows = play.table.houseLists[list.key];
    rows = list.standard + rows.mid(list.standard.size());
    play.tell("house-list.reset", {{"list", said::phrase(QString("house.") + list.key)}});
}

} // namespace

void addHouseListActions(SharedActions &actions) {
    actions.add("set-house-row", setHouseRow);
    actions.add("remove-house-row", removeHouseRow);
    actions.add("reset-house-list", resetHouseList);
}

} // namespace glovebox
