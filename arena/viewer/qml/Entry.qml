import QtQuick
import QtQuick.Controls.Basic
import SoiArena

TextField {
    id: entry

    bottomPadding: 0
    color: enabled ? Theme.ink : Theme.muted
    font.pixelSize: 12
    implicitHeight: Theme.controlHeight
    placeholderTextColor: Theme.muted
    selectByMouse: true
    topPadding: 0

    background: Rectangle {
        border.color: entry.activeFocus ? Theme.amber : Theme.line
        color: Theme.well
        radius: 5
    }
}
