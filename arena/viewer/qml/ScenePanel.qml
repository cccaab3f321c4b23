import QtQuick
import QtQuick.Layouts
import SoiArena

ScrollingPage {
    id: panel

    required property Session session
    readonly property Stage stage: session.stage
    readonly property list<real> scales: [0, 1, 0.75, 0.5]

    Heading {
        text: "Hour  " + Qt.formatTime(new Date(2000, 0, 1, 0, Math.round(panel.stage.hour * 60)), "hh:mm")
    }
    Fader {
        Layout.fillWidth: true
        objectName: "hour"
        to: 24
        value: panel.stage.hour
        onMoved: panel.stage.holdHour(value)
    }
    Heading {
        text: "Wind  " + panel.stage.windSpeed.toFixed(1) + " toward " + Math.round(panel.stage.windDegrees) + "°"
    }
    RowLayout {
        spacing: 16

        Fader {
            Layout.fillWidth: true
            to: 3
            value: panel.stage.windSpeed
            onMoved: panel.stage.holdWind(value, panel.stage.windDegrees)
        }
        Fader {
            Layout.fillWidth: true
            from: -180
            to: 180
            value: panel.stage.windDegrees
            onMoved: panel.stage.holdWind(panel.stage.windSpeed, value)
        }
    }
    Chip {
        Layout.fillWidth: true
        enabled: !panel.stage.scripted
        text: "Use the scenario's hour and weather"
        onClicked: panel.stage.release()
    }
    Heading {
        text: "Quality"
    }
    Choice {
        current: panel.stage.quality
        options: ["Low", "Medium", "High", "Ultra", "Unlimited"]
        onChosen: index => panel.stage.quality = index
    }
    Heading {
        text: "Show"
    }
    RowLayout {
        spacing: 2

        Chip {
            Layout.fillWidth: true
            lit: panel.stage.ambientLife
            text: "Ambient life"
            onClicked: panel.stage.ambientLife = !lit
        }
        Chip {
            Layout.fillWidth: true
            lit: panel.stage.fogOfWar
            objectName: "fog"
            text: "Fog of war"
            onClicked: panel.stage.fogOfWar = !lit
        }
        Chip {
            Layout.fillWidth: true
            lit: panel.stage.reducedMotion
            objectName: "reducedMotion"
            text: "Reduced motion"
            onClicked: panel.stage.reducedMotion = !lit
        }
    }
    Heading {
        text: "Render scale while moving"
    }
    Choice {
        current: Array.from(panel.scales).indexOf(panel.session.renderScale)
        options: ["Auto", "100%", "75%", "50%"]
        onChosen: index => panel.session.renderScale = panel.scales[index]
    }
    Heading {
        text: "Controls"
    }
    Note {
        text: "Drag or W A S D: pan.  Right drag or Q E R F: turn and tilt.  Wheel or + −: zoom.  Space: pause.  Comma and full stop: step.  Home: back to the start.  Click someone: follow them.  B: before and after.  N: next settlement."
    }
    Heading {
        text: "This scenario"
        visible: panel.stage.description !== ""
    }
    Note {
        text: panel.stage.description
    }
}
