#include "core/model/party_game.h"

namespace glovebox {

int openSceneFromPlain(Scene scene, Play &play) {
    if (play.table.currentScene != 0 && play.table.scene().kind == "plain") {
        if (scene.place.isEmpty())
            scene.place = play.table.scene().place;
        play.state.sceneClosing(false, play);
        play.closeScene(false);
    }
    return play.openScene(scene);
}

} // namespace glovebox
