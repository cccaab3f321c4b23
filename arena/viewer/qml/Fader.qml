import QtQuick
import QtQuick.Controls.Basic
import SoiArena

Slider {
    id: fader

    // Whether one drag of it is one step to undo.
    property bool isGesture: true

    focusPolicy: Qt.TabFocus
    implicitHeight: 22
    opacity: enabled ? 1 : 0.4
    padding: 0
    onPressedChanged: {
        if (!isGesture)
            return;
        if (!pressed) {
            Commands.endGesture();
            return;
        }
        if (!activeFocus)
            Commands.finishTyping();
        Commands.beginGesture();
    }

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
