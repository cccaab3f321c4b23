import QtQuick
import QtQuick.Controls.Basic
import SoiArena

AbstractButton {
    id: chip

    property bool lit: checked
    property string tip
    property bool tipSpent: false

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Theme.controlHeight
    implicitWidth: Math.max(Theme.controlHeight, implicitContentWidth + 20)
    opacity: enabled ? 1 : 0.4
    onHoveredChanged: tipSpent = false
    onPressed: {
        tipSpent = true;
        Commands.finishTyping();
    }

    background: Rectangle {
        border.color: Theme.ink
        border.width: chip.visualFocus ? 1 : 0
        color: Qt.lighter(chip.lit ? Theme.amber : Theme.raised, chip.down ? 0.85 : chip.hovered ? 1.15 : 1)
        radius: 5
    }
    contentItem: Caption {
        color: chip.lit ? Theme.well : Theme.ink
        font.pixelSize: 12
        horizontalAlignment: Text.AlignHCenter
        text: chip.text
    }

    Tip {
        text: chip.tip
        visible: chip.hovered && !chip.tipSpent && chip.tip !== ""
    }
}
