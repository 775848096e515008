#include "core/model/lookup.h"
#include "core/model/shared_actions.h"
#include "core/model/typed_text.h"

namespace glovebox {
namespace {

QJsonObject sceneNumber(Play &play) {
    return {{"number", play.table.scene().number}};
}

struct DescribeScene {
    std::optional<int> scene;
    std::optional<QString> place;
    std::optional<QString> time;
    std::optional<bool> flashback;
    GLOVEBOX_FIELDS(scene, place, time, flashback)
};

void describeScene(const DescribeScene &action, Play &play) {
    const int number = action.scene ? *action.scene : play.table.scene().number;
    const QJsonObject filed = play.archive.record({shelves::scene, number}).toObject();
    Scene *open = findIf(play.table.scenes, [number](const Scene &each) { return each.number == number; });
    require(open != nullptr || !filed.isEmpty(), Text::tr("There is no scene %1.").arg(number));

    Scene scene = open != nullptr ? *open : json::as<Scene>(filed["scene"], "scene");
    scene.place = cleanName(action.place.value_or(scene.place));
    scene.time = cleanName(action.time.value_or(scene.time));
    scene.flashback = action.flashback.value_or(scene.flashback);
    if (open != nullptr)
        *open = scene;
    play.fileScene(scene, filed);
    play.record("scene.described", {{"number", number}});
}

void cutAway(const NoFields & /*action*/, Play &play) {
    play.tell("scene.parked", sceneNumber(play));
    play.table.currentScene = 0;
}

struct Resume {
    int scene = 0;
    GLOVEBOX_FIELDS(scene)
};

void enterParked(int number, Play &play) {
    require(findIf(play.table.scenes, [number](const Scene &each) { return each.number == number; }) != nullptr,
            Text::tr("Scene %1 is not parked.").arg(number));
    play.table.currentScene = number;
}

void resume(const Resume &action, Play &play) {
    require(play.table.currentScene == 0, Text::tr("A scene is in play. End it or cut away first."));
    enterParked(action.scene, play);
    play.tell("scene.resumed", sceneNumber(play));
}

void endScene(const NoFields & /*action*/, Play &play) {
    play.record("scene.ended", sceneNumber(play));
    play.state.sceneClosing(false, play);
    play.closeScene(false);
}

struct AbandonScene {
    std::optional<int> scene;
    GLOVEBOX_FIELDS(scene)
};

void abandonScene(const AbandonScene &action, Play &play) {
    const int inPlay = play.table.currentScene;
    const int number = action.scene.value_or(inPlay);
    if (action.scene)
        enterParked(number, play);
    play.tell("scene.abandoned", sceneNumber(play));
    play.state.sceneClosing(true, play);
    play.closeScene(true);
    if (number != inPlay)
        play.table.currentScene = inPlay;
}

void startEvening(const NoFields & /*action*/, Play &play) {
    play.beginEvening();
}

} // namespace

void addSceneActions(SharedActions &actions) {
    actions.add("describe-scene", describeScene);
    actions.add("cut-away", cutAway);
    actions.add("resume", resume);
    actions.add("end-scene", endScene);
    actions.add("abandon-scene", abandonScene);
    actions.add("start-evening", startEvening);
}

} // namespace glovebox
