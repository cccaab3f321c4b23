import QtQuick
import QtQuick.Controls.Basic
import SoiArena

Popup {
    focus: true
    margins: 8
    padding: 6

    background: Rectangle {
        border.color: Theme.line
        color: Theme.panel
        radius: 6
    }
}
