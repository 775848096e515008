// The parts of a sheet that no dice touch: the name, details, people and parts.

#include "core/games/shifting-gears/rules.h"
#include "core/size_limits.h"

namespace glovebox::shifting_gears {
namespace {

void limitAge(const QString &age, Play &play) {
    bool isNumber = false;
    const int years = age.toInt(&isNumber);
    require(age.isEmpty() || (isNumber && years > 0), Text::tr("Give the age as a number of years."));
    play.limit(years <= oldestAge, "age", Text::tr("A street racer is under 28."));
}

struct Describe {
    Ref racer;
    std::optional<QString> name;
    QMap<QString, QString> details;
    GLOVEBOX_FIELDS(racer, name, details)
};

void describe(const Describe &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    QJsonArray changed;
    if (action.name) {
        racer.name = freeCharacterName(*action.name, racer, state.racers);
        changed.append(said::phrase("detail.name"));
    }
    for (const QString &key : describeRacer(action.details, racer, play))
        changed.append(said::phrase("detail." + key));
    require(!changed.isEmpty(), Text::tr("Give a name or some details to change."));
    play.record("sheet.described", {{"racer", named(racer, play.table)}, {"what", changed}});
}

enum class ItemList { People, Parts };
GLOVEBOX_ENUM(ItemList, "people", "parts")

QList<Item> &itemsOf(Racer &racer, ItemList list) {
    return list == ItemList::People ? racer.people : racer.parts;
}

Item &itemIn(QList<Item> &items, const Ref &ref) {
    return lookUp(items, ref, Text::tr("The sheet lists no “%1”."));
}

struct WriteItem {
    Ref racer;
    ItemList list = ItemList::People;
    std::optional<Ref> item; ///< None adds one.
    std::optional<QString> name;
    std::optional<QString> about;
    GLOVEBOX_FIELDS(racer, list, item, name, about)
};

void writeItem(const WriteItem &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    QList<Item> &items = itemsOf(racer, action.list);
    if (!action.item)
        requireRoom(items.size());
    Item &item = action.item ? itemIn(items, *action.item) : items.emplace_back(Item{play.table.newId(), {}, {}});
    item.name = cleanName(action.name.value_or(item.name));
    item.about = cleanProse(action.about.value_or(item.about), limits::detailLength);
    require(!item.name.isEmpty(), Text::tr("Write a name first."));
    play.record("sheet.listed", {{"racer", named(racer, play.table)}, {"item", said::quote(item.name)}});
}

struct RemoveItem {
    Ref racer;
    ItemList list = ItemList::People;
    Ref item;
    GLOVEBOX_FIELDS(racer, list, item)
};

void removeItem(const RemoveItem &action, State &state, Play &play) {
    Racer &racer = actingRacer(action.racer, state, play);
    QList<Item> &items = itemsOf(racer, action.list);
    const Item item = itemIn(items, action.item);
    removeId(items, item.id);
    play.record("sheet.unlisted", {{"racer", named(racer, play.table)}, {"item", said::quote(item.name)}});
}

} // namespace

QStringList describeRacer(const QMap<QString, QString> &details, Racer &racer, Play &play) {
    QStringList keys = setDetails(details, detailKeys(), racer);
    if (keys.contains("age"))
        limitAge(racer.details.value("age"), play);
    return keys;
}

void addSheetActions(Actions &actions) {
    actions.add("describe", describe);
    actions.add("write-item", writeItem);
    actions.add("remove-item", removeItem);
}

} // namespace glovebox::shifting_gears
