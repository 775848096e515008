#include "core/games/shifter/game.h"
#include "core/games/shifter/house.h"

namespace glovebox::shifter {
namespace {

constexpr auto author = Passage::Source::Author;
constexpr auto ruling = Passage::Source::Ruling;

Chapter tasksChapter() {
    return {
        "tasks",
        Text::tr("Tasks and cards"),
        {
            {author, Text::tr("Shifters are agents of Nexus who cross the Matrix of timelines, called variants. A "
                              "task's result is a skill, plus a Difficulty of zero or less, plus a playing card. An 8 "
                              "achieves the impossible. Fights are tasks like any other.")},
            {author, Text::tr("Draw one more card for a Speciality, which every Shifting skill is, and one more if you "
                              "have just focused. You choose the card that counts.")},
            {author,
             Text::tr("With a RENO, a tack line to Nexus and about five minutes, the Nexus computer adds a card to a "
                      "KNOW, Technical or Computers task. Keep a black card then, and the result is at least 2.")},
            {ruling,
             Text::tr("The author's table of cards is lost. We use one deck of 52, reshuffled when it runs out or a "
                      "mission begins. Black adds and red subtracts."),
             {},
             {house::cardValues()}},
            {ruling, Text::tr("An ordinary task succeeds at 1 or more, barely succeeds at 0, and otherwise fails. It "
                              "costs no Stability. A skill that you lack counts as 0.")},
        }};
}

Chapter charactersChapter() {
    return {"characters",
            Text::tr("Shifters"),
            {
                {ruling,
                 Text::tr("Share your points among the eight Shifting skills and any others that you name. Choose one "
                          "more family as a Speciality, a shiftbox and a natural variant. Stability starts at 100. The "
                          "GM's extras have no budget, and shiftboxes are exchanged at Nexus."),
                 {house::skillPoints, house::skillHighest}},
                {ruling,
                 Text::tr("The author names KNOW, Technical and Computers. The other families are ours."),
                 {},
                 {house::families()}},
            }};
}

Chapter abilitiesChapter() {
    return {
        "abilities",
        Text::tr("The nine abilities"),
        {
            {author, Text::tr("Focusing takes a few seconds, and gives your next task one more card.")},
            {ruling, Text::tr("Focusing is a Shifting task at Difficulty 0.")},
            {author, Text::tr("Synching, at 0, opens a synch hole between two variants, whose time then runs in step. "
                              "One end must be where you are, or be linked to it. A pair has only one hole. Tacking, "
                              "at −1, runs a line through it for thought or RENO messages.")},
            {author, Text::tr("Splicing moves a thing between variants that are synched, directly or through others. "
                              "It runs from −1 to −8 or worse as the thing grows larger or more out of its time. A "
                              "RENO is −1. You can splice yourself, at the risk of a real death.")},
            {author, Text::tr("Hosting, at −1 or worse for an alien mind, puts you in control of a body in a synched "
                              "variant. It needs a Marauder or a Tempest. A host holds one Shifter, and psionic minds "
                              "are all but closed. Punch out, and you hang in the Matrix until you host again or go "
                              "back to your body. A broken synch punches you out.")},
            {author, Text::tr("Lockout, at 0, traps a Shifter who is in your variant, and needs a Stonewall or a "
                              "Tempest. They can't affect other variants, slide or punch out. They may change host, "
                              "but you then learn where their body is. It breaks if your host is killed, you change "
                              "host, you punch out, or the variant collapses.")},
            {author,
             Text::tr("Lashing undoes the recent past: seconds at −2, minutes at −3, tens of minutes at −4, and more "
                      "at the GM's price. It needs a Destiny or a Tempest. Only Shifters and their hosts remember.")},
            {author, Text::tr("Sliding, at 0 or worse for a distant variant, walks a spliced Shifter from one variant "
                              "to another. It sometimes leaves a deviant timeline behind. Scrolling drifts a hosted "
                              "Shifter forward in time with no task, and needs a Marauder, Destiny or Tempest.")},
            {ruling,
             Text::tr(
                 "Tacking and splicing work only on variants linked to your own. Nobody slides into Nexus. A spliced "
                 "Shifter takes their RENO along, but not their shiftbox. A lockout also ends when either Shifter is "
                 "deleted or leaves the variant. When your host is killed you punch out, unless you are locked out.")},
        }};
}

Chapter missionsChapter() {
    return {
        "missions",
        Text::tr("Missions"),
        {
            {author, Text::tr("Wear out adds −2 for each earlier synch to the same part of the Matrix, or each earlier "
                              "lash over the same time. A shiftbox in the variant spares a lash.")},
            {ruling,
             Text::tr("The GM names each variant's coordinates, and Glovebox counts the visits to each. Variants with "
                      "the same coordinates wear out together. Scrolling gives a variant new ones.")},
            {author,
             Text::tr("The Stack is the gear that Nexus holds ready to splice: 5 places for each member of the team, "
                      "and whatever they record on the way. It outlasts the variant that a thing came from.")},
            {ruling, Text::tr("Recording a find needs a tack line to Nexus. A new mission brings everyone home, and "
                              "clears the map and the Stack. A Shifter whose body is in a collapsing variant is thrown "
                              "back to Nexus, and takes a large loss of Stability.")},
        }};
}

Chapter stabilityChapter() {
    return {
        "stability",
        Text::tr("Stability"),
        {
            {author, Text::tr("A Shifting task costs nothing at a result of 3 or more, 5 Stability at 1 or 2, 10 at 0, "
                              "and 5 more for each point below. It works unless the cost deletes you.")},
            {author, Text::tr("Stability, up to 100, is how likely you are to exist. At 5 or less you flicker, and are "
                              "called a Ghost. At 0 you are deleted, though your deeds stand. A later gain brings you "
                              "back, as a Ghost. The collapse of your natural variant never costs more than 50.")},
            {ruling,
             Text::tr("The author's list of events survives in pieces. You lose Stability when Nexus or your own "
                      "variant is harmed. You gain it when a Rogue is stopped, a deviant variant collapses, or a "
                      "desired variant or your own is steadied. The GM picks a small change, a large one, or any "
                      "number. The deleted return at Nexus."),
             {house::smallChange, house::largeChange}},
        }};
}

} // namespace

Rulebook rulebook() {
    return {tasksChapter(), charactersChapter(), abilitiesChapter(), missionsChapter(), stabilityChapter()};
}

} // namespace glovebox::shifter
