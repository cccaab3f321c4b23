pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SoiArena

// A FactList as two columns.
ColumnLayout {
    id: facts

    required property FactList list
    property int nameWidth: 130
    property color wellColor: Theme.ink

    spacing: 3

    Repeater {
        model: facts.list

        RowLayout {
            id: fact

            required property string name
            required property string value
            required property bool well

            Caption {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: facts.nameWidth
                color: Theme.muted
                font.pixelSize: 12
                text: fact.name
            }
            Note {
                color: fact.well ? facts.wellColor : Theme.amber
                font.pixelSize: 12
                text: fact.value
            }
        }
    }
}
