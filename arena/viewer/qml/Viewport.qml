import QtQuick
import SoiArena

// The town, with the camera's controls and what floats over the picture.
Item {
    id: viewport

    required property Session session
    readonly property real aspect: session.review.resolution.height > 0 ? session.review.resolution.width / session.review.resolution.height : 0
    property list<int> heldKeys

    function axis(less: int, lessToo: int, more: int, moreToo: int): real {
        const held = key => Array.from(heldKeys).indexOf(key) >= 0;
        return (held(more) || held(moreToo) ? 1 : 0) - (held(less) || held(lessToo) ? 1 : 0);
    }

    function steer(seconds: real) {
        const right = axis(Qt.Key_A, Qt.Key_Left, Qt.Key_D, Qt.Key_Right);
        const down = axis(Qt.Key_W, Qt.Key_Up, Qt.Key_S, Qt.Key_Down);
        const turn = axis(Qt.Key_Q, Qt.Key_Q, Qt.Key_E, Qt.Key_E);
        const tilt = axis(Qt.Key_F, Qt.Key_F, Qt.Key_R, Qt.Key_R);
        const closer = axis(Qt.Key_Minus, Qt.Key_PageDown, Qt.Key_Plus, Qt.Key_Equal);
        if (!right && !down && !turn && !tilt && !closer)
            return;
        session.camera.pan(-right * seconds * 0.8, -down * seconds * 0.8);
        session.camera.orbit(turn * seconds * 80, tilt * seconds * 40);
        session.camera.zoom(closer * seconds * 8);
    }

    clip: true
    focus: true
    Keys.onPressed: event => {
        if (event.isAutoRepeat || (event.modifiers & Qt.ControlModifier))
            return;
        heldKeys = Array.from(heldKeys).concat(event.key);
        steering.last = Date.now();
        steer(0.03);
    }
    Keys.onReleased: event => {
        if (!event.isAutoRepeat)
            heldKeys = Array.from(heldKeys).filter(key => key !== event.key);
    }
    onActiveFocusChanged: heldKeys = []

    Timer {
        id: steering

        property real last: 0

        interval: 16
        repeat: true
        running: viewport.heldKeys.length > 0
        onTriggered: {
            const now = Date.now();
            viewport.steer(Math.min(now - last, 250) / 1000);
            last = now;
        }
    }

    TownView {
        id: town

        anchors.centerIn: parent
        height: viewport.aspect > 0 ? Math.round(width / viewport.aspect) : parent.height
        objectName: "town"
        width: viewport.aspect > 0 ? Math.min(parent.width, Math.floor(parent.height * viewport.aspect)) : parent.width
        Component.onCompleted: viewport.session.attach(town)
    }

    LineupLabels {
        anchors.fill: town
        objectName: "lineupLabels"
        session: viewport.session
    }

    GuideOverlay {
        anchors.fill: town
        inspector: viewport.session.inspector
        visible: viewport.session.showGuides && !viewport.session.layout.active && inspector.title !== "" && inspector.following === ""
    }

    EditOverlay {
        anchors.fill: town
        session: viewport.session
    }

    MouseArea {
        property point last
        property bool dragged: false
        property bool holding: false

        acceptedButtons: Qt.AllButtons
        anchors.fill: town
        cursorShape: viewport.session.review.aiming ? Qt.CrossCursor : Qt.ArrowCursor
        hoverEnabled: true
        onPressed: mouse => {
            viewport.forceActiveFocus();
            if (holding)
                return;
            last = Qt.point(mouse.x, mouse.y);
            dragged = false;
            holding = mouse.button === Qt.LeftButton && viewport.session.press(last);
        }
        onPositionChanged: mouse => {
            if (!pressed) {
                viewport.session.hover(Qt.point(mouse.x, mouse.y));
                return;
            }
            const right = mouse.x - last.x;
            const down = mouse.y - last.y;
            if (!dragged && Math.hypot(right, down) < 4)
                return;
            dragged = true;
            last = Qt.point(mouse.x, mouse.y);
            if (holding)
                viewport.session.drag(last, (mouse.modifiers & Qt.ShiftModifier) !== 0);
            else if (mouse.buttons & Qt.RightButton)
                viewport.session.camera.orbit(-right * 0.3, down * 0.2);
            else
                viewport.session.camera.pan(right / height, down / height);
        }
        onReleased: mouse => {
            if (holding)
                viewport.session.release();
            else if (!dragged && mouse.button === Qt.LeftButton)
                viewport.session.click(Qt.point(mouse.x, mouse.y));
            holding = false;
        }
        onExited: viewport.session.hover(Qt.point(-1e5, -1e5))
        onCanceled: {
            viewport.session.release();
            holding = false;
        }
        onWheel: wheel => viewport.session.camera.zoom(wheel.angleDelta.y / 120)
    }

    Column {
        anchors.margins: 10
        anchors.right: parent.right
        anchors.top: parent.top
        spacing: 6
        width: Math.min(parent.width - 246, 340)

        Banner {
            failure: false
            objectName: "showing"
            text: viewport.session.review.showing === Review.Edited ? "" : "Before: " + (viewport.session.review.showing === Review.Saved ? "as last saved" : "without the tuning file") + ". B goes back."
            width: parent.width
        }
        Banner {
            failure: false
            objectName: "following"
            text: viewport.session.inspector.following
            width: parent.width
        }
    }

    Rectangle {
        color: Qt.alpha(Theme.well, 0.72)
        height: readout.implicitHeight + 16
        radius: 6
        width: 216
        x: 10
        y: 10

        Facts {
            id: readout

            list: viewport.session.readout
            nameWidth: 62
            spacing: 1
            width: parent.width - 16
            x: 10
            y: 8
        }
    }

    Column {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 12
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 6
        width: Math.min(parent.width - 24, 720)

        Banner {
            objectName: "tuningError"
            text: viewport.session.tuning.error
            width: parent.width
        }
        Banner {
            objectName: "changedOnDisk"
            text: viewport.session.stage.changedOnDisk ? viewport.session.stage.path + " has changed on the disk, and your layout is kept. Click here to take the file's instead." : ""
            width: parent.width

            TapHandler {
                gesturePolicy: TapHandler.WithinBounds
                onTapped: viewport.session.stage.takeFile()
            }
        }
        Banner {
            id: packNotes

            property string dismissed
            readonly property list<string> notes: Array.from(viewport.session.stage.warnings).concat(Array.from(viewport.session.tuning.notes))
            readonly property string summary: notes.slice(0, 3).join("\n") + (notes.length > 3 ? "\nand " + (notes.length - 3) + " more" : "")

            failure: false
            objectName: "packNotes"
            text: summary === dismissed ? "" : summary
            width: parent.width

            TapHandler {
                gesturePolicy: TapHandler.WithinBounds
                onTapped: packNotes.dismissed = packNotes.summary
            }
        }
        Banner {
            id: notice

            objectName: "notice"
            width: parent.width

            TapHandler {
                gesturePolicy: TapHandler.WithinBounds
                onTapped: notice.text = ""
            }
            Timer {
                id: noticeTimer

                interval: notice.failure ? 15000 : 4000
                onTriggered: notice.text = ""
            }
        }
    }

    Connections {
        function onNotice(text: string, failure: bool) {
            notice.failure = failure;
            notice.text = text;
            noticeTimer.restart();
        }

        target: viewport.session
    }
}
