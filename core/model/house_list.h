#pragma once

#include "core/model/json_fields.h"

namespace glovebox {

/// One row of a list that the table can edit. A built-in row keeps no words of its own: the game's wording has its
/// name under `<list>.<id>`, and a text cell under `<list>.<id>.<column>`, so that they translate.
struct HouseRow {
    QString id;
    QMap<QString, QString> cells = {};
    QString name = {};
    GLOVEBOX_FIELDS(id, cells, name)

    int number(const char *column) const { return cells[column].toInt(); }
};

/// A list or table in one of our rulings. The wording titles it under `house.<key>`, a column under
/// `column.<key>`, and a fixed choice under its own key.
struct HouseList {
    struct Column {
        enum class Kind { Number, Text, Dice, Choice, RowOf };

        const char *key;
        Kind kind = Kind::Number;
        int lowest = 0;
        int highest = 0;
        QStringList choices = {}; ///< For RowOf, the key of the other list.
    };

    const char *key;
    bool isOpen; ///< Whether the table can add rows.
    QList<Column> columns;
    QList<HouseRow> standard;
};

} // namespace glovebox
