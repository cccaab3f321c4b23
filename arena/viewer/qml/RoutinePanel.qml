pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import SoiArena

ScrollingPage {
    id: panel

    required property Session session
    readonly property RoutineEditor editor: session.routines
    readonly property bool editing: Array.from(editor.names).includes(editor.name)
    readonly property list<string> chiefKeys: ["when", "hours", "share", "rest", "weight", "who"]

    function create() {
        if (editor.create(newName.text))
            newName.text = "";
        Commands.finishTyping();
    }

    Heading {
        text: "What people do at a " + panel.editor.site
    }
    RowLayout {
        spacing: 4

        ListChip {
            Layout.fillWidth: true
            current: panel.editing ? panel.editor.name : "Choose a routine"
            enabled: options.length > 0
            objectName: "routine"
            options: Array.from(panel.editor.names)
            onChosen: name => panel.editor.name = name
        }
        Chip {
            enabled: panel.editing
            lit: enabled
            objectName: "playRoutine"
            text: "Play it here"
            tip: "Goes to its next run at the selected building"
            onClicked: panel.session.playRoutine()
        }
    }
    RowLayout {
        spacing: 4

        Entry {
            id: newName

            Layout.fillWidth: true
            objectName: "routineName"
            ownsUndo: text !== ""
            placeholderText: "Name a new activity"
            onAccepted: panel.create()
        }
        Chip {
            objectName: "newRoutine"
            text: "Make it"
            onClicked: panel.create()
        }
    }
    Note {
        text: "Click a building to list the routines of its kind."
        visible: !panel.editing
    }
    ColumnLayout {
        spacing: 4
        visible: panel.editing

        Choice {
            Layout.topMargin: 8
            current: panel.editor.companion ? 1 : 0
            options: ["Steps", "A companion's steps"]
            onChosen: index => panel.editor.companion = index === 1
        }
        Repeater {
            model: panel.editor.steps

            StepRow {
                editor: panel.editor
            }
        }
        RowLayout {
            spacing: 2

            Repeater {
                model: ["go", "play", "hold", "drop", "face"]

                Chip {
                    required property string modelData

                    Layout.fillWidth: true
                    objectName: "add " + modelData
                    text: "+ " + modelData
                    onClicked: panel.editor.addStep(modelData)
                }
            }
            Chip {
                objectName: "addSpot"
                text: "+ spot"
                tip: "A new place to go to or to face. Drag its handle in the view."
                onClicked: panel.editor.addSpot()
            }
        }
        Heading {
            text: "Who and when"
        }
        Repeater {
            model: panel.editor.keys

            KeyRow {
                editor: panel.editor
                visible: allKeys.checked || Array.from(panel.chiefKeys).includes(key)
                onCommitted: typed => panel.editor.setKey(key, typed)
            }
        }
        RowLayout {
            spacing: 4

            Chip {
                id: allKeys

                Layout.fillWidth: true
                checkable: true
                text: "All keys"
            }
            Chip {
                Layout.fillWidth: true
                objectName: "removeRoutine"
                text: panel.editor.inherited ? "Drop my changes" : "Delete the routine"
                onClicked: panel.editor.remove()
            }
        }
    }
}
