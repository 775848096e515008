#include "core/model/narration.h"

namespace glovebox {

const Wording &sharedWording() {
    static const Wording wording{
        {"note", QT_TRANSLATE_NOOP("Narration", "A note:")},
        {"note.edited", QT_TRANSLATE_NOOP("Narration", "A note is edited.")},
        {"note.deleted", QT_TRANSLATE_NOOP("Narration", "A note is deleted.")},
        {"note.moved", QT_TRANSLATE_NOOP("Narration", "A note is moved.")},
        {"erased.note",
         QT_TRANSLATE_NOOP("Narration",
                           "A note is erased for good. Copies, backups and exports made before now still hold it.")},
        {"erased.picture",
         QT_TRANSLATE_NOOP("Narration",
                           "A picture is erased for good. Copies, backups and exports made before now still hold it.")},
        {"cast.added", QT_TRANSLATE_NOOP("Narration", "{member} joins the cast.")},
        {"cast.edited", QT_TRANSLATE_NOOP("Narration", "The cast's entry for {member} changes.")},
        {"cast.removed", QT_TRANSLATE_NOOP("Narration", "{member} leaves the cast.")},
        {"picture.set", QT_TRANSLATE_NOOP("Narration", "{member} gets a picture.")},
        {"picture.removed", QT_TRANSLATE_NOOP("Narration", "{member} loses a picture.")},
        {"campaign.ended", QT_TRANSLATE_NOOP("Narration", "Here the story ends.")},
        {"epilogue", QT_TRANSLATE_NOOP("Narration", "What became of {who}:")},
        {"undo", QT_TRANSLATE_NOOP("Narration", "Undone: {what}")},
        {"redo", QT_TRANSLATE_NOOP("Narration", "Redone: {what}")},
        {"overruled", QT_TRANSLATE_NOOP("Narration", "The table overrules {rule}.")},
        {"campaign.renamed", QT_TRANSLATE_NOOP("Narration", "The campaign is now called {title}.")},
        {"evening.began", QT_TRANSLATE_NOOP("Narration", "Evening {number} begins.")},
        {"seat.joined", QT_TRANSLATE_NOOP("Narration", "{player} joins the table.")},
        {"seat.renamed", QT_TRANSLATE_NOOP("Narration", "{before} now goes by {player}.")},
        {"seat.present", QT_TRANSLATE_NOOP("Narration", "{player} is back at the table.")},
        {"seat.absent", QT_TRANSLATE_NOOP("Narration", "{player} is away for now.")},
        {"seat.left", QT_TRANSLATE_NOOP("Narration", "{player} leaves the campaign.")},
        {"scene.described", QT_TRANSLATE_NOOP("Narration", "Scene {number} gets its setting.")},
        {"scene.parked", QT_TRANSLATE_NOOP("Narration", "We cut away from scene {number}.")},
        {"scene.resumed", QT_TRANSLATE_NOOP("Narration", "Back to scene {number}.")},
        {"scene.ended", QT_TRANSLATE_NOOP("Narration", "Scene {number} ends.")},
        {"scene.abandoned", QT_TRANSLATE_NOOP("Narration", "The table abandons scene {number}.")},
        {"house-rule.changed", QT_TRANSLATE_NOOP("Narration", "House rule: {rule} is now {after} (it was {before}).")},
        {"switch.0", QT_TRANSLATE_NOOP("Narration", "off")},
        {"switch.1", QT_TRANSLATE_NOOP("Narration", "on")},
        {"boundary.line", QT_TRANSLATE_NOOP("Narration", "A line is drawn.")},
        {"boundary.veil", QT_TRANSLATE_NOOP("Narration", "A veil is agreed.")},
        {"boundary.removed", QT_TRANSLATE_NOOP("Narration", "A line or veil is lifted.")},
        {"idea.added", QT_TRANSLATE_NOOP("Narration", "The table adds an idea: {idea}")},
        {"idea.removed", QT_TRANSLATE_NOOP("Narration", "The table drops an idea: {idea}")},
        {"tray.anyone", QT_TRANSLATE_NOOP("Narration", "The table")},
        {"tray.sum", QT_TRANSLATE_NOOP("Narration", "{who} rolls {dice}: {result}.")},
        {"tray.successes", QT_TRANSLATE_N_NOOP("Narration", "{who} rolls {dice}: %n success(es).")},
        {"tray.match", QT_TRANSLATE_NOOP("Narration", "{who} rolls {dice}: a best match of {result}.")},
    };
    return wording;
}

} // namespace glovebox
