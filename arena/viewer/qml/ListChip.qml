pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import SoiArena

// A chip that opens a list of names to choose from.
Chip {
    id: chip

    property string current
    property var options: []

    signal chosen(string name)

    onClicked: list.open()

    Popup {
        id: list

        padding: 6
        y: Theme.controlHeight + 4

        background: Rectangle {
            border.color: Theme.line
            color: Theme.panel
            radius: 6
        }
        contentItem: Column {
            spacing: 2

            Repeater {
                model: chip.options

                Chip {
                    required property string modelData

                    lit: modelData === chip.current
                    objectName: modelData
                    text: modelData
                    width: 240
                    onClicked: {
                        list.close();
                        chip.chosen(modelData);
                    }
                }
            }
        }
    }
}
