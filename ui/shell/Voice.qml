import QtQuick
import Glovebox

// Tells a screen reader what has just happened and what Space does next, as one message.
Item {
    id: voice

    property string news
    property string nextStep

    function say(text: string): void {
        news = text
        Hub.later(speak)
    }

    function speak(): void {
        Accessible.name = Array.of(news, nextStep).filter(part => part).join("\n")
        news = ""
        nextStep = ""
        Announcer.announce(voice)
    }

    width: 1
    height: 1
    Accessible.role: Accessible.Notification

    Connections {
        target: Hub

        function onStepOffered(text: string): void {
            voice.nextStep = text
            Hub.later(voice.speak)
        }
    }
}
