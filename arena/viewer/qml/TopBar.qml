import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import SoiArena

RowLayout {
    id: bar

    required property Session session
    readonly property bool showGuides: guides.checked

    spacing: 4

    Caption {
        color: Theme.amber
        font.bold: true
        font.letterSpacing: 2
        rightPadding: 10
        text: "ARENA"
    }
    ListChip {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        current: bar.session.stage.name
        objectName: "scenarios"
        options: bar.session.stage.scenarios
        text: current + "  ▾"
        onChosen: name => bar.session.stage.open(name)
    }
    ListChip {
        readonly property string town: "Back to the town"

        current: bar.session.stage.linedUp
        objectName: "lineup"
        options: Array.from(bar.session.stage.rigs).concat(current === "" ? [] : [town])
        text: "Line-up  ▾"
        onChosen: name => bar.session.stage.lineUp(name === town ? "" : name)
    }
    Chip {
        text: "Open…"
        onClicked: openDialog.open()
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
        id: guides

        checkable: true
        checked: true
        objectName: "guides"
        text: "Anchors and paths"
    }
    Chip {
        text: "Screenshot…"
        onClicked: screenshotDialog.open()
    }

    Shortcut {
        sequences: ["Ctrl+O"]
        onActivated: openDialog.open()
    }
    FileDialog {
        id: openDialog

        nameFilters: ["Scenarios and maps (*.json)", "All files (*)"]
        title: "Open a scenario or map"
        onAccepted: bar.session.stage.openFile(selectedFile)
    }
    FileDialog {
        id: screenshotDialog

        defaultSuffix: "png"
        fileMode: FileDialog.SaveFile
        nameFilters: ["Pictures (*.png)"]
        title: "Save a screenshot"
        onAccepted: bar.session.saveScreenshot(selectedFile)
    }
}
