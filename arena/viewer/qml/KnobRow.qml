import QtQuick
import QtQuick.Layouts
import SoiArena

ColumnLayout {
    id: row

    required property KnobList knobs
    required property bool folded
    required property string heading
    required property int index
    required property string kind
    required property string label
    required property string meaning
    required property bool modified
    required property string overridden
    required property real position
    required property string tip
    required property string unit
    required property string value
    required property string variable

    signal colorWanted

    spacing: 0

    // Not the list's own section delegate, which in Qt 6.4 keeps its old text after a search.
    Heading {
        Layout.fillWidth: true
        bottomPadding: 6
        leftPadding: 14
        objectName: "heading " + row.heading
        text: row.heading
        topPadding: 8
        visible: row.heading !== ""

        Caption {
            color: Theme.amber
            height: parent.height
            text: row.folded ? "▸" : "▾"
        }
        TapHandler {
            onTapped: {
                Commands.finishTyping();
                row.knobs.toggleGroup(row.index);
            }
        }
    }
    ColumnLayout {
        spacing: 0
        visible: !row.folded

        RowLayout {
            Layout.topMargin: 4
            spacing: 4

            Caption {
                Layout.fillWidth: true
                color: row.modified ? Theme.amber : Theme.ink
                objectName: "label " + row.label
                text: row.label

                HoverHandler {
                    id: hover
                }
                Tip {
                    text: row.tip
                    visible: hover.hovered
                }
            }
            Chip {
                implicitHeight: 24
                text: "↺"
                tip: "Back to the default"
                visible: row.modified && row.variable === ""
                onClicked: row.knobs.restore(row.index)
            }
            Caption {
                color: Theme.muted
                font.pixelSize: 11
                text: row.unit
            }
            Rectangle {
                color: row.kind === "color" ? row.value : "transparent"
                enabled: row.variable === ""
                implicitHeight: 24
                implicitWidth: 36
                objectName: "swatch " + row.label
                radius: 5
                visible: row.kind === "color"

                TapHandler {
                    onTapped: row.colorWanted()
                }
            }
            ValueEntry {
                enabled: row.variable === ""
                implicitWidth: 104
                objectName: "entry " + row.label
                value: row.value
                visible: row.kind !== "flag"
                onCommitted: typed => row.knobs.setText(row.index, typed)
            }
            Chip {
                enabled: row.variable === ""
                implicitHeight: 24
                implicitWidth: 104
                lit: row.value === "true"
                objectName: "flag " + row.label
                text: lit ? "On" : "Off"
                visible: row.kind === "flag"
                onClicked: row.knobs.setText(row.index, lit ? "false" : "true")
            }
        }
        Fader {
            Layout.fillWidth: true
            enabled: row.variable === ""
            objectName: "fader " + row.label
            value: row.kind === "number" ? row.position : 0
            visible: row.kind === "number"
            onMoved: row.knobs.setPosition(row.index, value)
        }
        Note {
            color: Theme.sky
            objectName: "overridden " + row.label
            text: "◆ " + row.overridden
            visible: row.overridden !== ""
        }
        Note {
            Layout.bottomMargin: 6
            text: row.meaning
        }
    }
}
