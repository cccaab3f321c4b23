import QtQuick
import SoiArena

Rectangle {
    id: banner

    property bool failure: true
    property string text

    color: failure ? Theme.alarm : Theme.raised
    implicitHeight: message.implicitHeight
    radius: 6
    visible: text !== ""

    Note {
        id: message

        color: Theme.ink
        font.pixelSize: 12
        padding: 10
        text: banner.text
        width: banner.width
    }
}
