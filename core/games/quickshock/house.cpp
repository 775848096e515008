#include "core/games/quickshock/house.h"

#include <array>

namespace glovebox::quickshock::house {

using Kind = HouseList::Column::Kind;

HouseList generals() {
    return {"generals",
            false,
            {},
            {
                {"athletics"},
                {"composure"},
                {"driving"},
                {"fighting"},
                {"first-aid"},
                {"health"},
                {"mechanics"},
                {"preparedness"},
                {"sense-trouble"},
                {"sneaking"},
            }};
}

HouseList abilities() {
    return {"abilities",
            true,
            {},
            {
                {"appraisal"},    {"archives"},        {"astronomy"},   {"autopsy"},     {"bargaining"},
                {"bookkeeping"},  {"buildings"},       {"chemistry"},   {"ciphers"},     {"etiquette"},
                {"fine-art"},     {"flattery"},        {"folklore"},    {"gossip"},      {"history"},
                {"interviewing"}, {"intimidation"},    {"languages"},   {"law"},         {"machines"},
                {"medicine"},     {"natural-history"}, {"nightlife"},   {"officialdom"}, {"persuasion"},
                {"photography"},  {"reading-people"},  {"reassurance"}, {"streetwise"},  {"theatre"},
                {"traces"},       {"tracking"},
            }};
}

HouseList packages() {
    return {
        "packages",
        true,
        {{"first", Kind::RowOf, 0, 0, {"abilities"}},
         {"second", Kind::RowOf, 0, 0, {"abilities"}},
         {"third", Kind::RowOf, 0, 0, {"abilities"}},
         {"fourth", Kind::RowOf, 0, 0, {"abilities"}}},
        {
            {"reporter",
             {{"first", "interviewing"}, {"second", "archives"}, {"third", "photography"}, {"fourth", "gossip"}}},
            {"physician",
             {{"first", "medicine"}, {"second", "chemistry"}, {"third", "reassurance"}, {"fourth", "autopsy"}}},
            {"detective",
             {{"first", "traces"}, {"second", "law"}, {"third", "intimidation"}, {"fourth", "reading-people"}}},
            {"antiquarian",
             {{"first", "history"}, {"second", "languages"}, {"third", "folklore"}, {"fourth", "appraisal"}}},
            {"artist", {{"first", "fine-art"}, {"second", "flattery"}, {"third", "theatre"}, {"fourth", "nightlife"}}},
            {"engineer",
             {{"first", "buildings"}, {"second", "machines"}, {"third", "ciphers"}, {"fourth", "astronomy"}}},
            {"drifter",
             {{"first", "streetwise"}, {"second", "bargaining"}, {"third", "tracking"}, {"fourth", "natural-history"}}},
            {"aristocrat",
             {{"first", "etiquette"}, {"second", "officialdom"}, {"third", "bookkeeping"}, {"fourth", "persuasion"}}},
        }};
}

HouseList foes() {
    return {
        "foes",
        true,
        {{"threat", Kind::RowOf, 0, 0, {"amateurs"}},
         {"minor", Kind::RowOf, 0, 0, {"cards"}},
         {"major", Kind::RowOf, 0, 0, {"cards"}}},
        {
            {"tavern-bullies", {{"threat", "weak"}, {"minor", "split-lip"}, {"major", "cracked-ribs"}}},
            {"cornered-clerk", {{"threat", "weak"}, {"minor", "winded"}, {"major", "cracked-skull"}}},
            {"knife-gang", {{"threat", "tough-but-outmatched"}, {"minor", "nicked"}, {"major", "run-through"}}},
            {"starved-hounds", {{"threat", "tough-but-outmatched"}, {"minor", "nipped"}, {"major", "mauled"}}},
            {"hired-gunmen", {{"threat", "evenly-matched"}, {"minor", "grazed"}, {"major", "lodged-bullet"}}},
            {"masked-congregation", {{"threat", "evenly-matched"}, {"minor", "winded"}, {"major", "cracked-skull"}}},
            {"waxwork-strangler", {{"threat", "superior"}, {"minor", "bruised-throat"}, {"major", "throttled"}}},
            {"lodger-in-the-mirror", {{"threat", "superior"}, {"minor", "chilled"}, {"major", "hollowed"}}},
            {"foundry-automaton", {{"threat", "vastly-superior"}, {"minor", "pinched"}, {"major", "crushed-hand"}}},
            {"drowned-choir", {{"threat", "overwhelming"}, {"minor", "waterlogged"}, {"major", "half-drowned"}}},
            {"thing-beneath-the-tide",
             {{"threat", "too-awful-to-contemplate"}, {"minor", "marked"}, {"major", "unmade"}}},
        }};
}

HouseList hazards() {
    return {
        "hazards",
        true,
        {{"ability", Kind::Choice, 0, 0, {"athletics", "health", "composure"}},
         {"difficulty", Kind::Number, 1, 20},
         {"minor", Kind::RowOf, 0, 0, {"cards"}},
         {"major", Kind::RowOf, 0, 0, {"cards"}}},
        {
            {"a-fall",
             {{"ability", "athletics"}, {"difficulty", "4"}, {"minor", "turned-ankle"}, {"major", "broken-leg"}}},
            {"fire", {{"ability", "athletics"}, {"difficulty", "4"}, {"minor", "singed"}, {"major", "badly-burned"}}},
            {"poison", {{"ability", "health"}, {"difficulty", "5"}, {"minor", "queasy"}, {"major", "poisoned"}}},
            {"falling-masonry",
             {{"ability", "athletics"}, {"difficulty", "5"}, {"minor", "scraped"}, {"major", "pinned-and-battered"}}},
            {"deep-water",
             {{"ability", "health"}, {"difficulty", "4"}, {"minor", "waterlogged"}, {"major", "half-drowned"}}},
            {"a-mutilated-body",
             {{"ability", "composure"}, {"difficulty", "4"}, {"minor", "sickened"}, {"major", "that-face"}}},
            {"an-apparition",
             {{"ability", "composure"}, {"difficulty", "5"}, {"minor", "jumpy"}, {"major", "haunted"}}},
            {"a-forbidden-book",
             {{"ability", "composure"}, {"difficulty", "5"}, {"minor", "earworm"}, {"major", "terrible-insight"}}},
            {"betrayal",
             {{"ability", "composure"}, {"difficulty", "4"}, {"minor", "stung"}, {"major", "trust-no-one"}}},
            {"time-slips",
             {{"ability", "composure"}, {"difficulty", "5"}, {"minor", "lost-hour"}, {"major", "unmoored"}}},
            {"taking-a-life",
             {{"ability", "composure"},
              {"difficulty", "4"},
              {"minor", "second-thoughts"},
              {"major", "blood-on-your-hands"}}},
        }};
}

HouseList cards() {
    return {
        "cards",
        true,
        {{"kind", Kind::Choice, 0, 0, {"injury", "shock", "combination"}},
         {"flags", Kind::Choice, 0, 0, {"ordinary-card", "nonlethal", "continuity", "nonlethal-continuity"}},
         {"effect", Kind::Text},
         {"way-out", Kind::Text},
         {"modifier", Kind::Number, -10, 10},
         {"applies", Kind::Text}},
        {
            {"split-lip", {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "0"}, {"applies", ""}}},
            {"cracked-ribs",
             {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "athletics, fighting"}}},
            {"nicked", {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "0"}, {"applies", ""}}},
            {"run-through",
             {{"kind", "injury"}, {"flags", "continuity"}, {"modifier", "-2"}, {"applies", "athletics, fighting"}}},
            {"grazed", {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "composure"}}},
            {"lodged-bullet",
             {{"kind", "injury"}, {"flags", "continuity"}, {"modifier", "-2"}, {"applies", "athletics, health"}}},
            {"nipped", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "sneaking"}}},
            {"mauled",
             {{"kind", "injury"},
              {"flags", "ordinary-card"},
              {"modifier", "-1"},
              {"applies", "athletics, driving, fighting"}}},
            {"winded", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "athletics"}}},
            {"cracked-skull",
             {{"kind", "injury"},
              {"flags", "ordinary-card"},
              {"modifier", "-2"},
              {"applies", "sense-trouble, driving"}}},
            {"bruised-throat", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "0"}, {"applies", ""}}},
            {"throttled",
             {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "health, athletics"}}},
            {"chilled",
             {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "mechanics, first-aid"}}},
            {"hollowed",
             {{"kind", "combination"}, {"flags", "continuity"}, {"modifier", "-1"}, {"applies", "health, composure"}}},
            {"pinched", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "mechanics"}}},
            {"crushed-hand",
             {{"kind", "injury"},
              {"flags", "continuity"},
              {"modifier", "-2"},
              {"applies", "mechanics, fighting, driving"}}},
            {"waterlogged", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "sneaking"}}},
            {"half-drowned",
             {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "-2"}, {"applies", "health, athletics"}}},
            {"marked",
             {{"kind", "combination"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "sneaking"}}},
            {"unmade",
             {{"kind", "combination"},
              {"flags", "continuity"},
              {"modifier", "-2"},
              {"applies", "composure, fighting, health"}}},
            {"turned-ankle",
             {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "athletics, sneaking"}}},
            {"broken-leg",
             {{"kind", "injury"}, {"flags", "continuity"}, {"modifier", "-3"}, {"applies", "athletics, sneaking"}}},
            {"singed", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "0"}, {"applies", ""}}},
            {"badly-burned",
             {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "-2"}, {"applies", "health, fighting"}}},
            {"queasy", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "health"}}},
            {"poisoned",
             {{"kind", "injury"},
              {"flags", "ordinary-card"},
              {"modifier", "-1"},
              {"applies", "health, athletics, fighting"}}},
            {"scraped", {{"kind", "injury"}, {"flags", "nonlethal"}, {"modifier", "0"}, {"applies", ""}}},
            {"pinned-and-battered",
             {{"kind", "injury"}, {"flags", "ordinary-card"}, {"modifier", "-2"}, {"applies", "athletics"}}},
            {"sickened", {{"kind", "shock"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "first-aid"}}},
            {"that-face",
             {{"kind", "shock"},
              {"flags", "ordinary-card"},
              {"modifier", "-1"},
              {"applies", "composure, sense-trouble"}}},
            {"jumpy", {{"kind", "shock"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "sneaking"}}},
            {"haunted", {{"kind", "shock"}, {"flags", "continuity"}, {"modifier", "-2"}, {"applies", "composure"}}},
            {"earworm",
             {{"kind", "shock"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "sense-trouble"}}},
            {"terrible-insight",
             {{"kind", "shock"}, {"flags", "continuity"}, {"modifier", "-1"}, {"applies", "composure, preparedness"}}},
            {"stung", {{"kind", "shock"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "composure"}}},
            {"trust-no-one",
             {{"kind", "shock"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "composure, first-aid"}}},
            {"lost-hour",
             {{"kind", "shock"}, {"flags", "ordinary-card"}, {"modifier", "-1"}, {"applies", "preparedness"}}},
            {"unmoored",
             {{"kind", "shock"}, {"flags", "ordinary-card"}, {"modifier", "-2"}, {"applies", "driving, preparedness"}}},
            {"second-thoughts",
             {{"kind", "shock"}, {"flags", "nonlethal"}, {"modifier", "-1"}, {"applies", "fighting"}}},
            {"blood-on-your-hands",
             {{"kind", "shock"}, {"flags", "continuity"}, {"modifier", "-2"}, {"applies", "composure, fighting"}}},
        }};
}

QList<HouseList> threatTables() {
    const QStringList threats{
        "weak",         "tough-but-outmatched",    "evenly-matched", "superior", "vastly-superior",
        "overwhelming", "too-awful-to-contemplate"};
    const auto table = [&](const char *key, const QList<std::array<int, 4>> &numbers) {
        HouseList list{key,
                       false,
                       {{"escape", Kind::Number, 1, 20},
                        {"other", Kind::Number, 1, 20},
                        {"kill", Kind::Number, 1, 20},
                        {"toll", Kind::Number, 0, 20}},
                       {}};
        for (const std::array<int, 4> &line : numbers) {
            HouseRow row{threats[list.standard.size()]};
            for (const int number : line)
                row.cells.insert(list.columns[row.cells.size()].key, QString::number(number));
            list.standard.append(row);
        }
        return list;
    };
    return {
        table("amateurs",
              {{2, 3, 3, 0}, {2, 3, 4, 0}, {3, 4, 5, 1}, {3, 4, 6, 1}, {3, 6, 7, 2}, {4, 7, 8, 3}, {5, 8, 10, 4}}),
        table("soldiers",
              {{2, 3, 3, 0}, {2, 4, 3, 0}, {3, 5, 4, 1}, {4, 5, 4, 1}, {3, 6, 7, 2}, {5, 7, 7, 2}, {5, 8, 8, 3}}),
        table("insurgents",
              {{1, 3, 3, 0}, {2, 3, 4, 0}, {2, 4, 5, 0}, {2, 5, 6, 1}, {3, 6, 7, 2}, {3, 7, 8, 2}, {3, 8, 10, 3}}),
        table("civilians",
              {{2, 3, 4, 0}, {2, 3, 5, 0}, {3, 4, 5, 1}, {3, 4, 6, 2}, {3, 5, 7, 3}, {4, 7, 8, 4}, {5, 8, 10, 6}}),
    };
}

} // namespace glovebox::quickshock::house
