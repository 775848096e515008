#pragma once

#include "core/model/house_list.h"

namespace glovebox {

/// A number or switch in one of Glovebox's rulings, which the table may change. The game's wording names it
/// under `house.<key>`.
struct HouseRule {
    const char *key;
    int standard;
    int lowest = 0;
    int highest = 1;

    bool isSwitch() const { return lowest == 0 && highest == 1; }
};

/// A paragraph of the Rules page.
struct Passage {
    enum class Source { Author, Ruling };

    Source source;
    QString text;
    QList<HouseRule> houseRules = {};
    QList<HouseList> houseLists = {};
};

struct Chapter {
    QString key;
    QString title;
    QList<Passage> passages;
};

/// A game in our own words. It is also the list of the game's house rules, so none goes unexplained.
using Rulebook = QList<Chapter>;

template <class List> List gathered(const Rulebook &rulebook, List Passage::*part) {
    List all;
    for (const Chapter &chapter : rulebook)
        for (const Passage &passage : chapter.passages)
            all += passage.*part;
    return all;
}
inline QList<HouseRule> houseRulesIn(const Rulebook &rulebook) {
    return gathered(rulebook, &Passage::houseRules);
}
inline QList<HouseList> houseListsIn(const Rulebook &rulebook) {
    return gathered(rulebook, &Passage::houseLists);
}

/// The value that a campaign plays a house rule at.
class HouseRules {
public:
    HouseRules() = default;
    explicit HouseRules(QMap<QString, int> values) : m_values(std::move(values)) {}

    int operator[](const HouseRule &rule) const { return m_values.value(rule.key, rule.standard); }
    bool isOn(const HouseRule &rule) const { return (*this)[rule] != 0; }

private:
    QMap<QString, int> m_values;
};

} // namespace glovebox
