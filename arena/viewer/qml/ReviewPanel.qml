import QtQuick
import QtQuick.Layouts
import SoiArena

ScrollingPage {
    id: panel

    required property FileFlow files
    required property Review review
    required property Stage stage
    readonly property list<int> heights: [0, 720, 1080, 1440, 2160]
    readonly property list<int> lengths: [2, 5, 10, 30]

    Heading {
        text: "Show"
    }
    Choice {
        current: panel.review.showing
        options: ["Edited", "As saved", "Untuned"]
        onChosen: index => panel.review.showing = index
    }
    Note {
        text: "Before is the town " + (panel.review.before === Review.Saved ? "as last saved" : "without the tuning file") + ". B flips between it and your work, at the same moment."
    }
    Heading {
        text: "Disturb the town"
    }
    RowLayout {
        spacing: 4

        Chip {
            Layout.fillWidth: true
            lit: panel.review.aiming
            objectName: "alarm"
            text: lit ? "Click the ground…" : "Raise an alarm"
            onClicked: panel.review.aiming = !lit
        }
        Chip {
            Layout.fillWidth: true
            lit: panel.stage.raining
            objectName: "rain"
            text: "Rain"
            onClicked: {
                panel.stage.setRain(!lit);
                panel.files.session.timeline.playing = true;
            }
        }
    }
    Heading {
        text: "The game's resolution"
    }
    Choice {
        current: Array.from(panel.heights).indexOf(panel.review.resolution.height)
        options: ["Window", "720p", "1080p", "1440p", "2160p"]
        onChosen: index => panel.review.resolution = Qt.size(panel.heights[index] * 16 / 9, panel.heights[index])
    }
    Note {
        text: "Who is too small to show depends on it. Screenshots and clips have this size."
    }
    Heading {
        text: "Record from this moment"
    }
    Choice {
        current: Array.from(panel.lengths).indexOf(panel.review.clipSeconds)
        options: Array.from(panel.lengths).map(seconds => seconds + " s")
        onChosen: index => panel.review.clipSeconds = panel.lengths[index]
    }
    RowLayout {
        spacing: 4

        Chip {
            Layout.fillWidth: true
            objectName: "record"
            text: "A clip…"
            onClicked: panel.files.record(false)
        }
        Chip {
            Layout.fillWidth: true
            objectName: "recordBoth"
            text: "Before and after…"
            onClicked: panel.files.record(true)
        }
    }
    Heading {
        text: "Settlements"
    }
    ListChip {
        Layout.fillWidth: true
        objectName: "settlements"
        text: "Go to one  ▾"
        tip: "N goes to the next"
        onChosen: (name, place) => panel.review.goToSettlement(place)
        onOpening: options = panel.review.listSettlements()
    }
}
