pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import SoiArena

ListView {
    id: list

    property string current
    property list<string> names

    signal chosen(string name, int place)
    signal doubleClicked

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    model: names
    spacing: 2

    ScrollBar.vertical: ScrollBar {
        policy: list.contentHeight > list.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
    delegate: Chip {
        id: row

        required property int index
        required property string modelData

        height: 24
        lit: modelData === list.current
        objectName: modelData
        text: modelData
        width: list.width - (list.contentHeight > list.height ? 12 : 0)
        onClicked: list.chosen(modelData, index)
        onDoubleClicked: list.doubleClicked()

        contentItem: Caption {
            color: row.lit ? Theme.well : Theme.ink
            elide: Text.ElideMiddle
            font.pixelSize: 12
            leftPadding: 8
            rightPadding: 8
            text: row.text
        }
    }
}
