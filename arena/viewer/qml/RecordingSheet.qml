import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

// Holds the window still while a clip is recorded.
Sheet {
    id: sheet

    required property Review review

    anchors.centerIn: parent
    closePolicy: Popup.NoAutoClose
    modal: true
    padding: 18
    visible: review.recording

    contentItem: RowLayout {
        spacing: 18

        Caption {
            Layout.preferredWidth: 140
            text: "Recording: " + Math.floor(100 * sheet.review.progress) + "%"
        }
        Chip {
            objectName: "stopRecording"
            text: "Cancel"
            onClicked: sheet.review.stopRecording()
        }
    }
}
