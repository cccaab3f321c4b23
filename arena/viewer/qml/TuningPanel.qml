pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

ColumnLayout {
    id: panel

    required property FileFlow files
    required property KnobList knobs
    required property LiveTuning tuning

    spacing: 6

    Choice {
        Layout.topMargin: 8
        current: panel.knobs.scope
        options: Array.from(panel.knobs.scopes)
        onChosen: index => panel.knobs.scope = index
    }
    RowLayout {
        spacing: 4

        Entry {
            Layout.fillWidth: true
            objectName: "search"
            ownsUndo: false
            placeholderText: "Search: smoke, chimney, colour…"
            spacePlays: text === "" || text.endsWith(" ")
            onAccepted: Commands.finishTyping()
            onTextChanged: panel.knobs.search = text
        }
        Chip {
            lit: panel.knobs.changedOnly
            objectName: "changedOnly"
            text: "Changed"
            tip: "Only what differs from its default"
            onClicked: panel.knobs.changedOnly = !lit
        }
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
                Commands.finishTyping();
                picker.row = index;
                picker.show(value);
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
            onClicked: panel.files.save()
        }
        Chip {
            objectName: "saveAs"
            text: "Save as…"
            onClicked: panel.files.saveTuningAs()
        }
        Chip {
            enabled: panel.tuning.unsaved > 0
            objectName: "revert"
            text: "Revert"
            onClicked: panel.tuning.revert()
        }
    }

    ColorPicker {
        id: picker

        property int row: 0

        width: panel.width
        y: panel.height - height
        onPreviewed: name => panel.knobs.setText(row, name)
    }
}
