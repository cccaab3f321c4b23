import QtQuick
import QtQuick.Controls.Basic
import SoiArena

ToolTip {
    id: tip

    delay: 600
    margins: 6
    width: Math.min(implicitWidth, 320)

    background: Rectangle {
        border.color: Theme.line
        color: Theme.well
        radius: 5
    }
    contentItem: Note {
        color: Theme.ink
        text: tip.text
    }
}
