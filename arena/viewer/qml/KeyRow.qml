import QtQuick
import QtQuick.Layouts
import SoiArena

// One key of a routine or of a step: typed, or picked from a list.
RowLayout {
    id: row

    required property RoutineEditor editor
    required property string key
    required property bool listed
    required property string meaning
    required property string value
    readonly property string none: "(none)"

    signal committed(string typed)

    spacing: 4

    Caption {
        Layout.fillWidth: true
        font.pixelSize: 12
        text: row.key.replace(/_/g, " ")

        HoverHandler {
            id: hover
        }
        Tip {
            text: row.meaning
            visible: hover.hovered
        }
    }
    ListChip {
        current: row.value || row.none
        implicitHeight: 24
        implicitWidth: 220
        objectName: "pick " + row.key
        visible: row.listed
        onChosen: name => row.committed(name === row.none ? "" : name)
        onOpening: options = Array.from(row.editor.optionsFor(row.key)).concat(row.none)
    }
    ValueEntry {
        implicitWidth: 220
        objectName: "key " + row.key
        value: row.value
        visible: !row.listed
        onCommitted: typed => row.committed(typed)
    }
}
