pragma Singleton
import QtQuick

QtObject {
    readonly property color panel: "#26221d"
    readonly property color well: "#1b1815"
    readonly property color raised: "#3a342c"
    readonly property color line: "#4a4339"
    readonly property color ink: "#eee6d8"
    readonly property color muted: "#a79d8e"
    readonly property color amber: "#e6a94c"
    readonly property color olive: "#a9c47f"
    readonly property color sky: "#8fc4dc"
    readonly property color alarm: "#7c2f25"
    readonly property int gap: 8
    readonly property int controlHeight: 28
}
