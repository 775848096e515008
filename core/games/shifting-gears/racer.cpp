#include "core/games/shifting-gears/racer.h"

#include "core/model/lookup.h"

namespace glovebox::shifting_gears {
namespace {

QString unknownSkill() {
    return Text::tr("This racer has no skill “%1”.");
}

} // namespace

int Attributes::skillLimit(Attribute which) const {
    Attributes others = *this;
    others[which] = 0;
    return std::max({others.racing, others.responsibility, others.relationships});
}

int Attributes::troubleDice() const {
    return total() - std::min({racing, responsibility, relationships});
}

void Resources::change(Resource which, int by) {
    int &value = (*this)[which];
    value = std::clamp(value + by, 0, largestResource);
}

int Racer::skillsUnder(Attribute attribute) const {
    return static_cast<int>(
        std::ranges::count_if(skills, [&](const Skill &each) { return each.attribute == attribute; }));
}

int Racer::flaggedSkills() const {
    return static_cast<int>(
        std::ranges::count_if(skills, [](const Skill &each) { return !each.objections.isEmpty(); }));
}

QString Racer::carName() const {
    return QStringList{details["year"], details["make"], details["model"]}.join(' ').simplified();
}

Skill &Racer::skill(const Ref &ref) {
    return lookUp(skills, ref, unknownSkill());
}

const Skill &Racer::skill(const Ref &ref) const {
    return lookUp(skills, ref, unknownSkill());
}

const QStringList &detailKeys() {
    static const QStringList keys{"year",    "make",       "model",    "colour", "condition", "job",
                                  "boss",    "boss-notes", "pastimes", "age",    "origin",    "ethnicity",
                                  "parents", "looks",      "quirks",   "notes"};
    return keys;
}

} // namespace glovebox::shifting_gears
