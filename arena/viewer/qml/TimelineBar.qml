pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

ColumnLayout {
    id: bar

    required property Inspector inspector
    required property Timeline timeline
    required property int shownLanes
    readonly property list<real> speeds: [0.25, 0.5, 1, 2, 4, 8]

    // The scrubber covers a day on a curve, so that seconds and hours both have room.
    function placeOf(seconds: real): real {
        return Math.pow(seconds / 86400, 0.25);
    }

    spacing: 6

    RowLayout {
        spacing: 4

        Chip {
            objectName: "stepBack"
            text: "‹"
            onClicked: bar.timeline.step(-1)
        }
        Chip {
            implicitWidth: 60
            lit: !bar.timeline.playing
            objectName: "play"
            text: bar.timeline.playing ? "Pause" : "Play"
            onClicked: bar.timeline.playing = !bar.timeline.playing
        }
        Chip {
            objectName: "step"
            text: "›"
            onClicked: bar.timeline.step(1)
        }
        Caption {
            Layout.preferredWidth: 96
            font.pixelSize: 15
            horizontalAlignment: Text.AlignHCenter
            text: bar.timeline.clock
        }
        Fader {
            id: scrubber

            Layout.fillWidth: true
            Layout.rightMargin: 12
            implicitHeight: Theme.controlHeight
            objectName: "scrubber"
            value: bar.placeOf(bar.timeline.time)
            onMoved: bar.timeline.seek(86400 * Math.pow(value, 4))

            Repeater {
                model: [60, 600, 3600, 21600]

                Caption {
                    required property int modelData

                    color: Theme.muted
                    font.pixelSize: 9
                    text: modelData < 3600 ? modelData / 60 + " min" : modelData / 3600 + " h"
                    x: 7 + bar.placeOf(modelData) * (scrubber.width - 14) - width / 2
                    y: 21
                }
            }
        }
        Choice {
            Layout.fillWidth: false
            current: Array.from(bar.speeds).indexOf(bar.timeline.speed)
            options: ["¼", "½", "1×", "2×", "4×", "8×"]
            onChosen: index => bar.timeline.speed = bar.speeds[index]
        }
    }

    // Of a fixed height, so that selecting a building does not move the view under the pointer.
    Flickable {
        id: scroller

        Layout.fillWidth: true
        Layout.preferredHeight: lanes.rulerHeight + lanes.laneHeight * bar.shownLanes
        clip: true
        contentHeight: lanes.height
        interactive: false
        onContentHeightChanged: contentY = 0

        ScrollBar.vertical: ScrollBar {
            policy: scroller.contentHeight > scroller.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        TimelineLanes {
            id: lanes

            readonly property real secondsPerPixel: span / (width - gutter)

            height: rulerHeight + laneHeight * Math.max(bar.inspector.trackCount, bar.shownLanes)
            inspector: bar.inspector
            objectName: "lanes"
            span: bar.timeline.span
            time: bar.timeline.time
            width: scroller.width - 12

            Caption {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: lanes.rulerHeight / 2
                color: Theme.muted
                font.pixelSize: 12
                text: "Click a building to see its coming minutes. Drag here to scrub, scroll to zoom."
                visible: bar.inspector.trackCount === 0
            }

            MouseArea {
                property real lastX: 0
                property bool dragged: false

                anchors.fill: parent
                cursorShape: Qt.SizeHorCursor
                onPressed: mouse => {
                    lastX = mouse.x;
                    dragged = false;
                }
                onPositionChanged: mouse => {
                    if (!dragged && Math.abs(mouse.x - lastX) < 3)
                        return;
                    dragged = true;
                    bar.timeline.seek(bar.timeline.time + (lastX - mouse.x) * lanes.secondsPerPixel);
                    lastX = mouse.x;
                }
                onReleased: mouse => {
                    if (!dragged && mouse.x > lanes.gutter)
                        bar.timeline.seek(bar.timeline.time + (mouse.x - lanes.gutter) * lanes.secondsPerPixel);
                }
                onWheel: wheel => bar.timeline.zoom(wheel.angleDelta.y / 120)
            }
        }
    }

    Connections {
        function onChanged() {
            lanes.update();
        }

        target: bar.inspector
    }
}
