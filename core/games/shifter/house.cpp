#include "core/games/shifter/house.h"

#include "core/games/shifter/cards.h"

namespace glovebox::shifter::house {

using Kind = HouseList::Column::Kind;

HouseList cardValues() {
    HouseList list{"card-values", false, {{"worth", Kind::Number, 0, 20}}, {}};
    for (int rank = 0; rank < ranksInSuit; ++rank)
        list.standard.append(
            {rankOf(rank).toLower(), {{"worth", QString::number(rank < 10 ? rank / 2 + 1 : rank - 9)}}});
    return list;
}

HouseList families() {
    return {"families",
            true,
            {{"computer", Kind::Choice, 0, 0, {"helps", "cannot-help"}}},
            {
                {"combat", {{"computer", "cannot-help"}}},
                {"physical", {{"computer", "cannot-help"}}},
                {"social", {{"computer", "cannot-help"}}},
                {"psionic", {{"computer", "cannot-help"}}},
                {"know", {{"computer", "helps"}}},
                {"technical", {{"computer", "helps"}}},
                {"computers", {{"computer", "helps"}}},
            }};
}

} // namespace glovebox::shifter::house
