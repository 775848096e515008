import QtQuick
import Glovebox

DropArea {
    id: area

    signal given(source: string)

    function choose(): void {
        DesktopDialogs.chooseFile(qsTr("Choose a picture"), qsTr("Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.JPG *.PNG)"), path => area.given(path))
    }

    anchors.fill: parent
    keys: ["text/uri-list"]
    onDropped: drop => {
        const paths = Array.from(drop.urls).map(url => Library.localPath(url)).filter(path => path)
        if (paths.length === 0)
            Hub.notified(qsTr("Glovebox fetches nothing from the web. Save the picture or copy it, then bring it here."))
        paths.forEach(path => given(path))
    }

    FocusRing {
        visible: area.containsDrag
    }
}
