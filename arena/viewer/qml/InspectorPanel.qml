import QtQuick
import QtQuick.Layouts
import SoiArena

ScrollingPage {
    id: panel

    required property Session session
    readonly property Inspector inspector: session.inspector
    readonly property bool lives: inspector.gagName !== ""

    Caption {
        Layout.fillWidth: true
        font.pixelSize: 18
        text: panel.inspector.title || "Nothing selected"
        topPadding: 10
    }
    Note {
        font.pixelSize: 12
        text: panel.inspector.subtitle || "Click a house or a field to see what it rolled, what it will do, and why it may be showing nothing."
    }
    RowLayout {
        spacing: 4
        visible: panel.lives

        Chip {
            Layout.fillWidth: true
            enabled: panel.inspector.hasOuting
            objectName: "nextOuting"
            text: "Jump to next outing"
            onClicked: panel.session.jumpToOuting()
        }
        Chip {
            Layout.fillWidth: true
            enabled: panel.inspector.hasGag
            objectName: "playGag"
            text: "Play the " + panel.inspector.gagName
            onClicked: panel.session.playGag()
        }
    }
    Heading {
        text: "Right now"
        visible: panel.lives
    }
    Facts {
        list: panel.inspector.findings
        wellColor: Theme.olive
    }
    Heading {
        text: "Rolled from its id"
        visible: panel.lives
    }
    Facts {
        list: panel.inspector.traits
    }
}
