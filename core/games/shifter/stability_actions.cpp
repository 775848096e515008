// Stability, with deletion and the way back from it.

#include "core/games/shifter/rules.h"

namespace glovebox::shifter {
namespace {

struct StabilityEvent {
    Event event = Event::NexusWeakened;
    QList<Ref> characters;
    std::optional<int> amount; ///< None is a small change.
    GLOVEBOX_FIELDS(event, characters, amount)
};

void stabilityEvent(const StabilityEvent &action, State &state, Play &play) {
    requireNoChoice(state);
    require(!action.characters.isEmpty(), Text::tr("Choose whom it touches."));
    const int amount = action.amount.value_or(play.house()[house::smallChange]);
    requireWithin(amount, 1, fullStability, Text::tr("A change in Stability"));
    play.limit(action.event != Event::OwnCollapsed || amount <= mostForNaturalVariant, "natural-variant",
               Text::tr("The collapse of a natural variant never costs more than %1.").arg(mostForNaturalVariant));
    play.tell(Weight::Headline, "event", {{"what", said::phrase(keyOf(action.event))}});
    QList<int> touched;
    for (const Ref &ref : action.characters) {
        Shifter &shifter = characterIn(state.characters, ref);
        requireInPlay(shifter, play.table);
        require(!touched.contains(shifter.id), Text::tr("%1 is named twice.").arg(shifter.name));
        touched.append(shifter.id);
        changeStability(isLoss(action.event) ? -amount : amount, shifter, state, play);
    }
}

struct Correct {
    Ref character;
    QString what;
    int to = 0;
    GLOVEBOX_FIELDS(character, what, to)
};

void correct(const Correct &action, State &state, Play &play) {
    requireNoChoice(state);
    Shifter &shifter = characterIn(state.characters, action.character);
    requireInPlay(shifter, play.table);
    const QStringList keys = QStringList{"stability"} + skilledAbilities();
    const QString &what = keys[json::choose(keys, action.what, "what")];
    const bool stability = what == "stability";
    requireWithin(action.to, 0, stability ? fullStability : highestLevel, worded(what));
    const int before = stability ? shifter.stability : std::exchange(shifter.shifting[what], action.to);
    play.tell(
        "corrected",
        {{"who", named(shifter, play.table)}, {"what", said::phrase(what)}, {"before", before}, {"after", action.to}});
    if (stability)
        setStability(action.to, shifter, state, play);
}

} // namespace

void setStability(int to, Shifter &shifter, State &state, Play &play) {
    const QJsonObject who{{"who", named(shifter, play.table)}};
    const bool wasGhost = shifter.isGhost();
    const int before = std::exchange(shifter.stability, to);
    if (before > 0 && to == 0) {
        play.tell(Weight::Headline, "stability.deleted", who);
        leaveHost(shifter.id, state, play);
        state.mission.move(shifter.id) = {shifter.id};
    } else if (before == 0 && to > 0) {
        shifter.returned = true;
        play.tell(Weight::Headline, "stability.returned", who);
    } else if (shifter.isGhost() && !wasGhost) {
        play.tell(Weight::Headline, "stability.ghost", who);
    }
}

void changeStability(int by, Shifter &shifter, State &state, Play &play) {
    const int to = std::clamp(shifter.stability + by, 0, fullStability);
    if (to == shifter.stability)
        return;
    play.tell(by < 0 ? "stability.lost" : "stability.gained",
              {{"who", named(shifter, play.table)}, {"amount", std::abs(to - shifter.stability)}, {"left", to}});
    setStability(to, shifter, state, play);
}

void addStabilityActions(Actions &actions) {
    actions.add("stability-event", stabilityEvent);
    actions.add("correct", correct);
}

} // namespace glovebox::shifter
