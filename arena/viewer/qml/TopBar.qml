pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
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
    Chip {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        objectName: "scenarios"
        text: bar.session.stage.name + "  ▾"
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
                    model: bar.session.stage.scenarios

                    Chip {
                        required property string modelData

                        lit: modelData === bar.session.stage.name
                        objectName: modelData
                        text: modelData
                        width: 240
                        onClicked: {
                            list.close();
                            bar.session.stage.open(modelData);
                        }
                    }
                }
            }
        }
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
