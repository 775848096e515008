#include "core/games/wheels-on-fire/house.h"

namespace glovebox::wheels::house {

using Kind = HouseList::Column::Kind;

HouseList abilities() {
    return {"abilities",
            false,
            {},
            {
                {"balls"},
                {"muscle"},
                {"reflexes"},
                {"brains"},
                {"cool"},
            }};
}

HouseList skills() {
    return {"skills",
            true,
            {},
            {
                {"dodge-and-escape"},
                {"vehicle-attack"},
                {"brawling"},
                {"firearms"},
                {"mechanics"},
                {"medicine"},
                {"navigation"},
                {"notice"},
                {"showmanship"},
                {"stealth"},
                {"streetwise"},
                {"persuasion"},
            }};
}

HouseList difficulties() {
    return {"difficulties",
            true,
            {{"difficulty", Kind::Number, 2, 10}},
            {
                {"routine", {{"difficulty", "4"}}},
                {"easy", {{"difficulty", "5"}}},
                {"standard", {{"difficulty", "6"}}},
                {"tricky", {{"difficulty", "7"}}},
                {"hard", {{"difficulty", "8"}}},
                {"brutal", {{"difficulty", "9"}}},
                {"insane", {{"difficulty", "10"}}},
            }};
}

HouseList outcomes() {
    return {"outcomes",
            false,
            {},
            {
                {"1"},
                {"2"},
                {"3"},
                {"4"},
                {"5"},
            }};
}

HouseList threats() {
    return {"threats",
            true,
            {{"dice", Kind::Number, 0, 30},
             {"nature", Kind::Choice, 0, 0, {"ordinary", "by-hand", "falling", "choking", "doom"}}},
            {
                {"pistol", {{"dice", "4"}, {"nature", "ordinary"}}},
                {"rifle", {{"dice", "6"}, {"nature", "ordinary"}}},
                {"fist", {{"dice", "0"}, {"nature", "by-hand"}}},
                {"knife", {{"dice", "2"}, {"nature", "by-hand"}}},
                {"fire", {{"dice", "4"}, {"nature", "ordinary"}}},
                {"fall", {{"dice", "2"}, {"nature", "falling"}}},
                {"drowning", {{"dice", "4"}, {"nature", "choking"}}},
                {"explosion", {{"dice", "12"}, {"nature", "doom"}}},
            }};
}

} // namespace glovebox::wheels::house
