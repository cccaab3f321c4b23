import QtQuick
import QtQuick.Controls.Basic
import SoiArena

TextField {
    id: entry

    // Whether Ctrl+Z is for the typing here, and not for the window's last edit.
    property bool ownsUndo: true
    property bool spacePlays: false

    bottomPadding: 0
    color: enabled ? Theme.ink : Theme.muted
    font.pixelSize: 12
    implicitHeight: Theme.controlHeight
    placeholderTextColor: Theme.muted
    selectByMouse: true
    topPadding: 0
    Keys.onPressed: event => {
        const control = event.modifiers & Qt.ControlModifier;
        const shift = event.modifiers & Qt.ShiftModifier;
        if (!ownsUndo && control && event.key === Qt.Key_Z && !shift)
            Commands.undo();
        else if (!ownsUndo && control && (event.key === Qt.Key_Z || event.key === Qt.Key_Y))
            Commands.redo();
        else if (spacePlays && event.key === Qt.Key_Space)
            Commands.togglePlay();
        else
            return;
        event.accepted = true;
    }

    background: Rectangle {
        border.color: entry.activeFocus ? Theme.amber : Theme.line
        color: Theme.well
        radius: 5
    }
}
