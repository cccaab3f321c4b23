import QtQuick
import QtQuick.Controls.Basic
import SoiArena

Slider {
    id: fader

    focusPolicy: Qt.TabFocus
    implicitHeight: 22
    opacity: enabled ? 1 : 0.4
    padding: 0

    background: Rectangle {
        color: Theme.line
        height: 4
        radius: 2
        width: fader.width
        y: (fader.height - height) / 2

        Rectangle {
            color: Theme.amber
            height: 4
            radius: 2
            width: fader.visualPosition * fader.width
        }
    }
    handle: Rectangle {
        color: fader.pressed || fader.visualFocus ? Theme.amber : Theme.ink
        height: 14
        radius: 7
        width: 14
        x: fader.visualPosition * (fader.width - width)
        y: (fader.height - height) / 2
    }
}
