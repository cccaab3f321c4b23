import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

ApplicationWindow {
    id: window

    enum Tab {
        Scene,
        Layout,
        Inspector,
        Routines,
        Tuning,
        Review
    }

    required property Session session
    property bool leaving: false

    function leave() {
        leaving = true;
        close();
    }

    color: Theme.panel
    height: 800
    minimumHeight: 520
    minimumWidth: 1000
    title: session.stage.name + (files.unsaved ? " *" : "") + " – SOI Ambient Arena"
    visible: true
    width: 1280
    onClosing: close => {
        Commands.finishTyping();
        close.accepted = leaving || !files.unsaved;
        if (!close.accepted && !files.asking)
            files.guard(true, true, leave);
    }

    FileFlow {
        id: files

        anchors.fill: parent
        session: window.session
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        TopBar {
            files: files
            session: window.session
            onBegun: {
                tabs.current = Main.Layout;
                window.session.layout.tool = LayoutEditor.Place;
            }
        }
        RowLayout {
            spacing: 12

            ColumnLayout {
                spacing: Theme.gap

                Viewport {
                    id: viewport

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    session: window.session
                }
                TimelineBar {
                    Layout.fillHeight: false
                    inspector: window.session.inspector
                    shownLanes: window.height > 900 ? 8 : 4
                    timeline: window.session.timeline
                }
            }
            ColumnLayout {
                Layout.fillWidth: false
                Layout.preferredWidth: window.width > 1600 ? 440 : 404
                spacing: 0

                Choice {
                    id: tabs

                    options: ["Scene", "Layout", "Inspector", "Routines", "Tuning", "Review"]
                    onChosen: index => current = index
                    onCurrentChanged: window.session.layout.active = current === Main.Layout
                }
                StackLayout {
                    currentIndex: tabs.current

                    ScenePanel {
                        session: window.session
                    }
                    LayoutPanel {
                        editor: window.session.layout
                        files: files
                    }
                    InspectorPanel {
                        session: window.session
                    }
                    RoutinePanel {
                        session: window.session
                    }
                    TuningPanel {
                        files: files
                        knobs: window.session.knobs
                        tuning: window.session.tuning
                    }
                    ReviewPanel {
                        files: files
                        review: window.session.review
                        stage: window.session.stage
                    }
                }
            }
        }
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            const paths = Array.from(drop.urls).map(file => window.session.documents.pathOf(file));
            if (paths.includes(""))
                window.session.notice("Only a file on this computer can be opened.", true);
            else
                files.openPaths(paths);
            drop.acceptProposedAction();
        }
    }

    RecordingSheet {
        review: window.session.review
    }

    Connections {
        // Someone who is at work in another tab clicks a house to watch it, and wants to stay there.
        function onPicked() {
            if (tabs.current === Main.Scene)
                tabs.current = Main.Inspector;
        }

        target: window.session.inspector
    }
    Connections {
        function onFinishTyping() {
            if (!files.asking)
                viewport.forceActiveFocus();
        }
        function onTogglePlay() {
            window.session.timeline.playing = !window.session.timeline.playing;
        }
        function onUndo() {
            window.session.history.undo();
        }
        function onRedo() {
            window.session.history.redo();
        }
        function onBeginGesture() {
            window.session.history.beginGesture();
        }
        function onEndGesture() {
            window.session.history.endGesture();
        }

        target: Commands
    }

    Shortcut {
        sequences: ["Space"]
        onActivated: Commands.togglePlay()
    }
    Shortcut {
        sequences: [","]
        onActivated: window.session.timeline.step(-1)
    }
    Shortcut {
        sequences: ["."]
        onActivated: window.session.timeline.step(1)
    }
    Shortcut {
        sequences: ["Home"]
        onActivated: window.session.timeline.seek(0)
    }
    Shortcut {
        sequences: ["Escape"]
        onActivated: {
            if (!viewport.activeFocus)
                Commands.finishTyping();
            else if (window.session.review.aiming)
                window.session.review.aiming = false;
            else if (!window.session.layout.cancel())
                window.session.deselect();
        }
    }
    Shortcut {
        sequences: ["Ctrl+Z"]
        onActivated: Commands.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        onActivated: Commands.redo()
    }
    Shortcut {
        sequences: ["Ctrl+O"]
        onActivated: files.open()
    }
    Shortcut {
        sequences: ["Ctrl+S"]
        onActivated: files.save()
    }
    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: window.close()
    }
    Shortcut {
        sequences: ["B"]
        onActivated: window.session.review.flip()
    }
    Shortcut {
        sequences: ["N"]
        onActivated: window.session.review.goToNextSettlement()
    }
    Shortcut {
        enabled: window.session.layout.active
        sequences: ["Delete", "Backspace"]
        onActivated: window.session.layout.remove()
    }
    Shortcut {
        enabled: window.session.layout.active
        sequences: ["["]
        onActivated: window.session.layout.turn(15)
    }
    Shortcut {
        enabled: window.session.layout.active
        sequences: ["]"]
        onActivated: window.session.layout.turn(-15)
    }
    Shortcut {
        enabled: window.session.layout.roadPoints > 0
        sequences: ["Return", "Enter"]
        onActivated: window.session.layout.finishRoad()
    }
}
