pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SoiArena

ColumnLayout {
    id: row

    required property RoutineEditor editor
    required property int index
    required property string more
    required property string seconds
    required property string target
    required property string verb
    readonly property bool isOpen: editor.openStep === index

    spacing: 2

    RowLayout {
        spacing: 2

        ListChip {
            current: row.verb
            implicitWidth: 62
            objectName: "verb " + row.index
            options: Array.from(row.editor.optionsFor("verb"))
            onChosen: name => row.editor.setVerb(row.index, name)
        }
        ListChip {
            Layout.fillWidth: true
            current: row.target
            objectName: "target " + row.index
            onChosen: name => row.editor.setStepKey(row.index, row.verb, name)
            onOpening: options = row.editor.optionsFor(row.verb)
        }
        ValueEntry {
            implicitHeight: Theme.controlHeight
            implicitWidth: 62
            objectName: "seconds " + row.index
            placeholderText: "seconds"
            value: row.seconds
            onCommitted: typed => row.editor.setStepKey(row.index, "seconds", typed)
        }
        Chip {
            implicitWidth: 24
            objectName: "up " + row.index
            text: "↑"
            tip: "Earlier"
            onClicked: row.editor.moveStep(row.index, -1)
        }
        Chip {
            implicitWidth: 24
            objectName: "down " + row.index
            text: "↓"
            tip: "Later"
            onClicked: row.editor.moveStep(row.index, 1)
        }
        Chip {
            implicitWidth: 24
            lit: row.isOpen
            objectName: "more " + row.index
            text: "…"
            tip: "The step's other keys"
            onClicked: row.editor.openStep = row.isOpen ? -1 : row.index
        }
        Chip {
            implicitWidth: 24
            objectName: "delete " + row.index
            text: "×"
            tip: "Delete the step"
            onClicked: row.editor.removeStep(row.index)
        }
    }
    Note {
        leftPadding: 66
        text: row.more
        visible: text !== "" && !row.isOpen
    }
    Repeater {
        model: row.isOpen ? row.editor.stepKeys : null

        KeyRow {
            Layout.leftMargin: 16
            editor: row.editor
            onCommitted: typed => row.editor.setStepKey(row.index, key, typed)
        }
    }
}
