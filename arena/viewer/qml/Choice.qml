pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SoiArena

// A row of options, of which one is lit.
RowLayout {
    id: choice

    property int current: 0
    property list<string> options

    signal chosen(index: int)

    spacing: 2

    Repeater {
        model: choice.options

        Chip {
            required property int index
            required property string modelData

            Layout.fillWidth: true
            lit: index === choice.current
            objectName: modelData
            text: modelData
            onClicked: choice.chosen(index)
        }
    }
}
