pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

// Asks one thing. Cancel and Escape do nothing else.
Sheet {
    id: question

    property string text
    property list<string> answers

    signal answered(int index)

    anchors.centerIn: parent
    closePolicy: Popup.CloseOnEscape
    modal: true
    padding: 18
    width: 480

    contentItem: ColumnLayout {
        spacing: 14

        Note {
            color: Theme.ink
            font.pixelSize: 13
            objectName: "question"
            text: question.text
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight

            Chip {
                objectName: "Cancel"
                text: "Cancel"
                onClicked: question.close()
            }
            Repeater {
                model: question.answers

                Chip {
                    required property int index
                    required property string modelData

                    lit: index === question.answers.length - 1
                    objectName: modelData
                    text: modelData
                    onClicked: {
                        question.close();
                        question.answered(index);
                    }
                }
            }
        }
    }
}
