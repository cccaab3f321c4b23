import QtQuick
import QtQuick.Layouts
import SoiArena

ScrollingPage {
    id: panel

    required property LayoutEditor editor
    required property FileFlow files
    readonly property list<string> hints: ["Drag a building to move it, or the diamond before its door to turn it. Click a road to choose it.", "Click the ground to build. [ and ] turn it first.", "Click each corner. Click the last one again, or press Enter, to finish."]

    Choice {
        Layout.topMargin: 8
        current: panel.editor.tool
        options: ["Move", "Place", "Road"]
        onChosen: index => panel.editor.tool = index
    }
    Note {
        font.pixelSize: 12
        text: panel.hints[panel.editor.tool]
    }
    RowLayout {
        spacing: 4
        visible: panel.editor.tool === LayoutEditor.Place

        ListChip {
            Layout.fillWidth: true
            current: panel.editor.type
            objectName: "buildingType"
            options: Array.from(panel.editor.types)
            onChosen: name => panel.editor.type = name
        }
        ListChip {
            Layout.fillWidth: true
            current: panel.editor.nation
            objectName: "buildingNation"
            options: Array.from(panel.editor.nations)
            onChosen: name => panel.editor.nation = name
        }
        ListChip {
            Layout.fillWidth: true
            current: Array.from(panel.editor.styles).includes(panel.editor.style) ? panel.editor.style : "any style"
            objectName: "buildingStyle"
            options: Array.from(panel.editor.styles).concat("any style")
            onChosen: name => panel.editor.style = name
        }
    }
    RowLayout {
        spacing: 8
        visible: panel.editor.tool === LayoutEditor.Road

        Caption {
            Layout.preferredWidth: 70
            text: "Width " + panel.editor.roadWidth
        }
        Fader {
            Layout.fillWidth: true
            from: 1
            stepSize: 0.5
            to: 8
            value: panel.editor.roadWidth
            onMoved: panel.editor.roadWidth = value
        }
        Chip {
            enabled: panel.editor.roadPoints > 1
            text: "Finish"
            onClicked: panel.editor.finishRoad()
        }
    }
    Heading {
        text: "Chosen"
    }
    Caption {
        Layout.fillWidth: true
        text: panel.editor.selection || "Nothing"
    }
    RowLayout {
        spacing: 4

        Chip {
            Layout.fillWidth: true
            enabled: panel.editor.owner >= 0
            text: "Turn left"
            tip: "By 15° ( [ )"
            onClicked: panel.editor.turn(15)
        }
        Chip {
            Layout.fillWidth: true
            enabled: panel.editor.owner >= 0
            text: "Turn right"
            tip: "By 15° ( ] )"
            onClicked: panel.editor.turn(-15)
        }
        Chip {
            Layout.fillWidth: true
            enabled: panel.editor.selection !== ""
            text: "Delete"
            tip: "A building's events go with it (Delete)"
            onClicked: panel.editor.remove()
        }
    }
    Choice {
        current: panel.editor.owner
        enabled: panel.editor.owner >= 0
        options: ["Neutral", "Player 1", "Player 2"]
        onChosen: index => panel.editor.setOwner(index)
    }
    Heading {
        text: "Warnings"
        visible: panel.files.stage.warnings.length > 0
    }
    Note {
        color: Theme.amber
        font.pixelSize: 12
        text: Array.from(panel.files.stage.warnings).join("\n")
        visible: text !== ""
    }
    Heading {
        text: "Scenario file"
    }
    Note {
        text: panel.files.stage.path || "None yet"
    }
    Chip {
        Layout.fillWidth: true
        objectName: "saveScenarioAs"
        text: "Save the scenario as…"
        onClicked: panel.files.saveScenarioAs()
    }
}
