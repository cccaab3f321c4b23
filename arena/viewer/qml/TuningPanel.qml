pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import SoiArena

ColumnLayout {
    id: panel

    required property KnobList knobs
    required property LiveTuning tuning

    function save() {
        if (tuning.path === "")
            saveDialog.open();
        else
            tuning.save();
    }

    spacing: 6

    Choice {
        Layout.topMargin: 8
        current: panel.knobs.scope
        options: Array.from(panel.knobs.scopes)
        onChosen: index => panel.knobs.scope = index
    }
    Entry {
        Layout.fillWidth: true
        objectName: "search"
        placeholderText: "Search: smoke, lamp, outlet, lane…"
        onTextChanged: panel.knobs.search = text
    }
    ListView {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: panel.knobs

        ScrollBar.vertical: ScrollBar {
            policy: ScrollBar.AlwaysOn
        }
        delegate: KnobRow {
            knobs: panel.knobs
            width: list.width - 14
            onColorWanted: {
                colorDialog.row = index;
                colorDialog.selectedColor = value;
                colorDialog.open();
            }
        }
    }
    Caption {
        Layout.fillWidth: true
        color: Theme.muted
        elide: Text.ElideMiddle
        font.pixelSize: 11
        text: panel.tuning.path === "" ? "No tuning file yet" : "Watching " + panel.tuning.path
    }
    RowLayout {
        spacing: 4

        Chip {
            Layout.fillWidth: true
            lit: panel.tuning.unsaved > 0
            objectName: "save"
            text: lit ? "Save " + panel.tuning.unsaved : "Save"
            onClicked: panel.save()
        }
        Chip {
            text: "Save as…"
            onClicked: saveDialog.open()
        }
        Chip {
            text: "Open…"
            onClicked: openDialog.open()
        }
        Chip {
            enabled: panel.tuning.unsaved > 0
            text: "Revert"
            onClicked: panel.tuning.revert()
        }
    }

    FileDialog {
        id: saveDialog

        defaultSuffix: "toml"
        fileMode: FileDialog.SaveFile
        nameFilters: ["Tuning files (*.toml)"]
        title: "Save the tuning"
        onAccepted: panel.tuning.saveAs(selectedFile)
    }
    FileDialog {
        id: openDialog

        nameFilters: saveDialog.nameFilters
        title: "Open a tuning file"
        onAccepted: panel.tuning.open(selectedFile)
    }
    ColorDialog {
        id: colorDialog

        property int row: 0

        onAccepted: panel.knobs.setText(row, selectedColor.toString())
    }
}
