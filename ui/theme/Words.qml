pragma Singleton

import QtQuick

QtObject {
    // Fills %1, %2 and so on in one pass. Chained arg() calls would read a "%2" in a player's name as a gap.
    function fill(sentence: string, values: var): string {
        return sentence.replace(/%(\d)/g, (gap, number) => values[number - 1])
    }

    function dice(count: int): string {
        return qsTr("%1d6").arg(count)
    }

    // Never rounds a possibility away.
    function percent(chance: real): string {
        if (chance > 0 && chance < 0.005)
            return qsTr("<1%")
        if (chance >= 0.995 && chance < 1 - 1e-12)
            return qsTr(">99%")
        return qsTr("%1%").arg(Math.round(100 * chance))
    }

    function signed(value: int): string {
        return value > 0 ? "+" + value : String(value).replace("-", "−")
    }

    function decimal(value: real): string {
        return value.toLocaleString(Qt.locale(), "f", 1)
    }

    // Leaves out the parts that are empty.
    function dotted(parts: var): string {
        return parts.filter(part => part).join(" · ")
    }

    // The words of some HTML of ours, for a screen reader.
    function unmarked(html: string): string {
        const characters = { lt: "<", gt: ">", quot: "\"", amp: "&" }
        return html.replace(/<[^>]*>/g, "").replace(/&(lt|gt|quot|amp);/g, (entity, name) => characters[name])
    }

    function setting(scene: var): string {
        return [scene.place, scene.time].filter(part => part).join(", ")
    }
}
