import QtQuick
import QtQuick.Layouts
import SoiArena

RowLayout {
    id: bar

    required property Session session
    required property FileFlow files

    signal begun

    spacing: 4

    Caption {
        color: Theme.amber
        font.bold: true
        font.letterSpacing: 2
        rightPadding: 6
        text: "ARENA"
    }
    ListChip {
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(implicitWidth, 240)
        current: bar.session.stage.name
        objectName: "scenarios"
        options: Array.from(bar.session.stage.scenarios)
        tip: "The built-in scenarios"
        onChosen: name => bar.files.openBuiltIn(name)
    }
    ListChip {
        readonly property string town: "Back to the town"

        current: bar.session.stage.linedUp
        objectName: "lineup"
        options: Array.from(bar.session.stage.rigs).concat(current === "" ? [] : [town])
        text: "Line-up  ▾"
        tip: "All the clips of a rig, side by side"
        onChosen: name => bar.session.stage.lineUp(name === town ? "" : name)
    }
    Chip {
        Layout.leftMargin: 10
        objectName: "new"
        text: "New"
        tip: "An empty town to lay out"
        onClicked: bar.files.openBlank(() => bar.begun())
    }
    Chip {
        objectName: "open"
        text: "Open…"
        tip: "A scenario, map or tuning file (Ctrl+O)"
        onClicked: bar.files.open()
    }
    ListChip {
        enabled: options.length > 0
        listWidth: 480
        objectName: "recent"
        options: Array.from(bar.session.documents.recent)
        text: "Recent  ▾"
        onChosen: path => bar.files.openPaths([path])
    }
    Chip {
        lit: bar.files.unsaved
        objectName: "saveAll"
        text: "Save"
        tip: "The tuning and the layout (Ctrl+S)"
        onClicked: bar.files.save()
    }
    Chip {
        Layout.leftMargin: 10
        enabled: bar.session.history.undoText !== ""
        objectName: "undo"
        text: "Undo"
        tip: "Undo: " + bar.session.history.undoText + " (Ctrl+Z)"
        onClicked: Commands.undo()
    }
    Chip {
        enabled: bar.session.history.redoText !== ""
        objectName: "redo"
        text: "Redo"
        tip: "Redo: " + bar.session.history.redoText + " (Ctrl+Y)"
        onClicked: Commands.redo()
    }
    Item {
        Layout.fillWidth: true
    }
    Chip {
        enabled: !bar.session.camera.following
        text: "Scenario's camera"
        onClicked: bar.session.camera.follow()
    }
    Chip {
        lit: bar.session.showGuides
        objectName: "guides"
        text: "Handles and paths"
        tip: "Of the selected building"
        onClicked: bar.session.showGuides = !lit
    }
    Chip {
        objectName: "screenshot"
        text: "Screenshot…"
        onClicked: bar.files.saveScreenshot()
    }
}
