#include "core/games/gears/state.h"

#include "core/model/lookup.h"
#include "core/model/typed_text.h"

namespace glovebox::gears {
namespace {

template <class List> auto *trainingIn(List &skills, const QString &skill, const QString &speciality) {
    return findIf(skills,
                  [&](const Training &each) { return each.skill == skill && sameWords(each.speciality, speciality); });
}

} // namespace

int Hero::rankIn(const QString &skill, const QString &speciality) const {
    const Training *known = trainingIn(skills, skill, speciality);
    return known != nullptr ? known->rank : 0;
}

void Hero::setRank(const QString &skill, const QString &speciality, int rank) {
    Training *known = trainingIn(skills, skill, speciality);
    (known != nullptr ? *known : skills.emplace_back(Training{skill, speciality})).rank = rank;
    skills.removeIf([](const Training &each) { return each.rank == 0; });
}

bool Hero::hasTalent(const QString &talent) const {
    return findIf(talents, [&](const Talent &each) { return sameWords(each.name, talent); }) != nullptr;
}

} // namespace glovebox::gears
