import QtQuick
import QtQuick.Layouts
import SoiArena

ColumnLayout {
    id: row

    required property KnobList knobs
    required property string heading
    required property int index
    required property string kind
    required property string label
    required property string meaning
    required property bool modified
    required property real position
    required property string unit
    required property string value
    required property string variable

    signal colorWanted

    enabled: variable === ""
    spacing: 0

    // Not the list's own section delegate, which in Qt 6.4 keeps its old text after a search.
    Heading {
        objectName: "heading " + row.heading
        text: row.heading
        visible: row.heading !== ""
    }
    RowLayout {
        Layout.topMargin: 6
        spacing: 4

        Caption {
            Layout.fillWidth: true
            color: row.modified ? Theme.amber : Theme.ink
            text: row.label
        }
        Chip {
            implicitHeight: 24
            text: "↺"
            visible: row.modified
            onClicked: row.knobs.restore(row.index)
        }
        Caption {
            color: Theme.muted
            font.pixelSize: 11
            text: row.unit
        }
        Rectangle {
            color: row.kind === "color" ? row.value : "transparent"
            implicitHeight: 24
            implicitWidth: 36
            radius: 5
            visible: row.kind === "color"

            TapHandler {
                onTapped: row.colorWanted()
            }
        }
        Entry {
            horizontalAlignment: Text.AlignRight
            implicitHeight: 24
            implicitWidth: 72
            objectName: "entry " + row.label
            text: row.value
            visible: row.kind !== "flag"
            onEditingFinished: {
                row.knobs.setText(row.index, text);
                text = Qt.binding(() => row.value);
            }
        }
        Chip {
            implicitHeight: 24
            implicitWidth: 72
            lit: row.value === "true"
            objectName: "flag " + row.label
            text: lit ? "On" : "Off"
            visible: row.kind === "flag"
            onClicked: row.knobs.setText(row.index, lit ? "false" : "true")
        }
    }
    Fader {
        Layout.fillWidth: true
        value: row.kind === "number" ? row.position : 0
        visible: row.kind === "number"
        onMoved: row.knobs.setPosition(row.index, value)
    }
    Note {
        Layout.bottomMargin: 4
        text: row.variable === "" ? row.meaning : "Held by the variable " + row.variable + "."
    }
}
