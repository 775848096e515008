// The course editor.

#include "core/games/wheels-on-fire/rules.h"

namespace glovebox::wheels {
namespace {

constexpr int mostLegs = 40;

struct SetCourse {
    std::optional<Ref> course; ///< None adds one.
    std::optional<QString> name;
    std::optional<RunKind> kind;
    std::optional<int> glory;
    std::optional<int> prize;
    std::optional<int> laps;
    std::optional<int> difficulty;
    std::optional<QList<Leg>> legs;
    std::optional<QList<Stunt>> stunts;
    GLOVEBOX_FIELDS(course, name, kind, glory, prize, laps, difficulty, legs, stunts)
};

void setCourse(const SetCourse &action, State &state, Play &play) {
    requireRoom(state.courses.size());
    int lastId = 0;
    for (const Course &each : std::as_const(state.courses))
        lastId = std::max(lastId, each.id);
    Course &course = action.course ? courseCalled(*action.course, state)
                                   : state.courses.emplace_back(Course{.id = lastId + 1, .glory = 8, .legs = {Leg{}}});
    course = {course.id,
              cleanName(action.name.value_or(course.name)),
              action.kind.value_or(course.kind),
              action.glory.value_or(course.glory),
              action.prize.value_or(course.prize),
              action.laps.value_or(course.laps),
              action.difficulty.value_or(course.difficulty),
              action.legs.value_or(course.legs),
              action.stunts.value_or(course.stunts)};
    require(!course.name.isEmpty(), Text::tr("Write a name first."));
    require(course.kind != RunKind::Chase, Text::tr("A chase makes its own legs as it goes."));
    require(!course.legs.isEmpty(), Text::tr("A course needs a leg."));
    for (Leg &leg : course.legs) {
        leg.name = cleanName(leg.name);
        leg.terrain = cleanName(leg.terrain);
    }
    for (Stunt &stunt : course.stunts)
        stunt.name = cleanName(stunt.name);
    checkCourse(course);
    play.limit(course.kind != RunKind::Laps || (course.difficulty >= 4 && course.difficulty <= 6), "lap-difficulty",
               Text::tr("A track of laps has Difficulty 4, 5 or 6."));
    play.record("course.changed", {{"course", said::quote(course.name)}});
}

struct ForCourse {
    Ref course;
    GLOVEBOX_FIELDS(course)
};

void removeCourse(const ForCourse &action, State &state, Play &play) {
    const Course course = courseCalled(action.course, state);
    removeId(state.courses, course.id);
    play.record("course.removed", {{"course", said::quote(course.name)}});
}

} // namespace

Course &courseCalled(const Ref &ref, State &state) {
    return lookUp(state.courses, ref, Text::tr("There is no course “%1”."));
}

void checkCourse(const Course &course) {
    checkField(course.glory, 0, 1000, "glory");
    checkField(course.prize, 0, 1'000'000, "prize");
    checkField(course.laps, 1, 2000, "laps");
    checkField(course.difficulty, 2, hardest, "difficulty");
    checkField(static_cast<int>(course.legs.size()), 0, course.kind == RunKind::Chase ? limits::listLength : mostLegs,
               "legs");
    checkField(static_cast<int>(course.stunts.size()), 0, mostLegs, "stunts");
    for (const Leg &leg : course.legs) {
        checkField(leg.difficulty, 2, hardest, "difficulty");
        checkField(leg.successes, 1, 100, "successes");
        checkField(leg.penalty.value_or(0), 0, 8, "penalty");
    }
    for (const Stunt &stunt : course.stunts) {
        checkField(stunt.difficulty, 2, hardest, "difficulty");
        checkField(stunt.glory, 0, 1000, "glory");
    }
}

void addCourseActions(Actions &actions) {
    actions.add("set-course", setCourse);
    actions.add("remove-course", removeCourse);
}

} // namespace glovebox::wheels
