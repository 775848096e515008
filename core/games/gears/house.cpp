#include "core/games/gears/house.h"

namespace glovebox::gears::house {

using Kind = HouseList::Column::Kind;

HouseList traits() {
    return {"traits",
            false,
            {},
            {
                {"strength"},
                {"agility"},
                {"stamina"},
                {"intellect"},
                {"perception"},
                {"presence"},
            }};
}

HouseList skills() {
    return {"skills",
            true,
            {{"trait", Kind::RowOf, 0, 0, {"traits"}}, {"kind", Kind::Choice, 0, 0, {"basic", "advanced", "group"}}},
            {
                {"athletics", {{"trait", "strength"}, {"kind", "basic"}}},
                {"brawling", {{"trait", "strength"}, {"kind", "basic"}}},
                {"blades", {{"trait", "agility"}, {"kind", "basic"}}},
                {"clubs", {{"trait", "strength"}, {"kind", "basic"}}},
                {"archery", {{"trait", "perception"}, {"kind", "basic"}}},
                {"firearms", {{"trait", "perception"}, {"kind", "basic"}}},
                {"riding", {{"trait", "agility"}, {"kind", "basic"}}},
                {"security", {{"trait", "agility"}, {"kind", "basic"}}},
                {"sleight-of-hand", {{"trait", "agility"}, {"kind", "basic"}}},
                {"stealth", {{"trait", "agility"}, {"kind", "basic"}}},
                {"notice", {{"trait", "perception"}, {"kind", "basic"}}},
                {"survival", {{"trait", "stamina"}, {"kind", "basic"}}},
                {"persuasion", {{"trait", "presence"}, {"kind", "basic"}}},
                {"medicine", {{"trait", "intellect"}, {"kind", "advanced"}}},
                {"sorcery", {{"trait", "presence"}, {"kind", "advanced"}}},
                {"language", {{"trait", "intellect"}, {"kind", "group"}}},
                {"science", {{"trait", "intellect"}, {"kind", "group"}}},
                {"profession", {{"trait", "intellect"}, {"kind", "group"}}},
            }};
}

HouseList talents() {
    return {"talents",
            true,
            {{"circumstance", Kind::Text}, {"modifier", Kind::Number, -10, 10}},
            {
                {"night-eyes", {{"modifier", "-2"}}},
                {"steady-hands", {{"modifier", "-2"}}},
                {"honest-face", {{"modifier", "-2"}}},
                {"duellist", {{"modifier", "-1"}}},
                {"iron-stomach", {{"modifier", "-3"}}},
                {"street-sense", {{"modifier", "-2"}}},
            }};
}

HouseList packages() {
    return {"packages",
            true,
            {{"contents", Kind::Text}},
            {
                {"burglar", {{"contents", "agility 2, security 2, stealth 2, sleight-of-hand 1, night-eyes"}}},
                {"soldier", {{"contents", "strength 2, stamina 1, blades 2, firearms 1, athletics 1"}}},
                {"physician", {{"contents", "intellect 2, medicine 2, science (anatomy) 1, steady-hands"}}},
                {"envoy", {{"contents", "presence 2, persuasion 2, language (foreign) 1, honest-face"}}},
                {"raised-in-the-wild", {{"contents", "stamina 1, survival 2, archery 1, riding 1"}}},
                {"raised-on-the-streets", {{"contents", "perception 1, brawling 1, notice 1, street-sense"}}},
            }};
}

HouseList difficulties() {
    return {"difficulties",
            true,
            {{"modifier", Kind::Number, -20, 20}},
            {
                {"easy", {{"modifier", "-2"}}},
                {"routine", {{"modifier", "0"}}},
                {"challenging", {{"modifier", "2"}}},
                {"hard", {{"modifier", "4"}}},
                {"darkness", {{"modifier", "6"}}},
            }};
}

HouseList weapons() {
    return {"weapons",
            true,
            {{"skill", Kind::RowOf, 0, 0, {"skills"}}, {"damage", Kind::Dice}},
            {
                {"fists", {{"skill", "brawling"}, {"damage", "1d6-2"}}},
                {"knife", {{"skill", "blades"}, {"damage", "1d6"}}},
                {"sword", {{"skill", "blades"}, {"damage", "2d6"}}},
                {"cudgel", {{"skill", "clubs"}, {"damage", "1d6+1"}}},
                {"bow", {{"skill", "archery"}, {"damage", "1d6+2"}}},
                {"pistol", {{"skill", "firearms"}, {"damage", "2d6+1"}}},
                {"rifle", {{"skill", "firearms"}, {"damage", "3d6"}}},
            }};
}

HouseList armour() {
    return {"armour",
            true,
            {{"protection", Kind::Number, 0, 30}},
            {
                {"no-armour", {{"protection", "0"}}},
                {"heavy-coat", {{"protection", "1"}}},
                {"leather", {{"protection", "2"}}},
                {"mail", {{"protection", "4"}}},
                {"plate", {{"protection", "6"}}},
            }};
}

} // namespace glovebox::gears::house
