pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

// Shows each colour in the town while it is chosen. All of it is one step to undo.
Sheet {
    id: picker

    property color first
    readonly property color chosen: Qt.hsva(hue.value, saturation.value, brightness.value, 1)
    property bool touched: false

    signal previewed(string name)

    function show(name: string) {
        first = name;
        hue.value = Math.max(first.hsvHue, 0);
        saturation.value = first.hsvSaturation;
        brightness.value = first.hsvValue;
        touched = false;
        open();
        Commands.beginGesture();
    }

    function preview() {
        touched = touched || chosen.toString() !== first.toString();
        previewed(chosen.toString());
    }

    closePolicy: Popup.CloseOnPressOutside
    dim: false
    modal: true
    padding: 12
    onClosed: Commands.endGesture()

    GridLayout {
        anchors.fill: parent
        columns: 2
        focus: true
        Keys.onEscapePressed: cancel.clicked()

        Caption {
            text: "Hue"
        }
        Fader {
            id: hue

            Layout.fillWidth: true
            isGesture: false
            objectName: "hue"
            onMoved: picker.preview()

            background: Row {
                y: (hue.height - height) / 2

                Repeater {
                    model: 36

                    Rectangle {
                        required property int index

                        color: Qt.hsva((index + 0.5) / 36, 0.8, 0.9, 1)
                        height: 8
                        width: hue.width / 36
                    }
                }
            }
        }
        Caption {
            text: "Saturation"
        }
        Fader {
            id: saturation

            Layout.fillWidth: true
            isGesture: false
            onMoved: picker.preview()
        }
        Caption {
            text: "Brightness"
        }
        Fader {
            id: brightness

            Layout.fillWidth: true
            isGesture: false
            onMoved: picker.preview()
        }
        RowLayout {
            Layout.columnSpan: 2

            Rectangle {
                color: picker.first
                implicitHeight: Theme.controlHeight
                implicitWidth: 50
            }
            Rectangle {
                Layout.fillWidth: true
                color: picker.chosen
                implicitHeight: Theme.controlHeight
            }
            Chip {
                id: cancel

                objectName: "colorCancel"
                text: "Cancel"
                onClicked: {
                    picker.close();
                    if (picker.touched)
                        Commands.undo();
                }
            }
            Chip {
                lit: true
                objectName: "colorKeep"
                text: "Keep"
                onClicked: picker.close()
            }
        }
    }
}
