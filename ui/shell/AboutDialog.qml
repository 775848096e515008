import QtQuick
import QtQuick.Layouts
import Glovebox

Dialog {
    title: qsTr("About Glovebox")
    closeText: qsTr("Close")
    wantedWidth: 860

    HStack {
        spacing: Theme.padding

        Image {
            source: Theme.picture("glovebox", Theme.accent)
            sourceSize.width: Theme.px(72)
            sourceSize.height: Theme.px(72)
        }
        VStack {
            spacing: Theme.tight

            Paragraph {
                text: qsTr("Version %1").arg(Qt.application.version)
                size: Theme.large
                strong: true
            }
            Paragraph {
                text: qsTr("© 2027 The Glovebox contributors. Free software under the MIT licence, with no warranty.")
                muted: true
            }
        }
    }
    HStack {
        spacing: Theme.space

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1

            Caption {
                text: qsTr("The games")
            }
            Repeater {
                model: Library.games

                Paragraph {
                    required property var modelData

                    text: Words.fill(qsTr("%1, by %2"), [modelData.title, modelData.author])
                }
            }
            Filler {}
        }
        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1

            Caption {
                text: qsTr("Built with")
            }
            Paragraph {
                text: qsTr("Qt, by The Qt Company and others, under the GNU LGPL, version 3")
            }
            Paragraph {
                text: qsTr("SQLite, which is in the public domain")
            }
            Paragraph {
                text: qsTr("SQLiteCpp, by Sébastien Rombauts, and md4c, by Martin Mitáš, under the MIT licence")
            }
            Filler {}
        }
    }
    Paragraph {
        text: qsTr("Each game is its author's. The wording here, and the rulings that fill the holes in their texts, are ours.")
        muted: true
        size: Theme.small
    }
    Paragraph {
        text: qsTr("This work is based on the GUMSHOE SRD (found at https://pelgranepress.com/2013/10/24/the-gumshoe-system-reference-document/), a product of Pelgrane Press, developed, written, and edited by Robin D. Laws with additional material by Kenneth Hite and Kevin Kulp, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (https://creativecommons.org/licenses/by/3.0/).")
        muted: true
        size: Theme.small
    }
}
