import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

ApplicationWindow {
    id: window

    required property Session session
    property bool discarding: false

    color: Theme.panel
    height: 800
    minimumHeight: 520
    minimumWidth: 1000
    title: session.stage.name + (session.tuning.unsaved > 0 ? " *" : "") + " – SOI Ambient Arena"
    visible: true
    width: 1280
    onClosing: close => {
        close.accepted = discarding || session.tuning.unsaved === 0;
        if (!close.accepted)
            unsaved.open();
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: 12

        ColumnLayout {
            spacing: Theme.gap

            TopBar {
                id: topBar

                session: window.session
            }
            Viewport {
                Layout.fillHeight: true
                Layout.fillWidth: true
                session: window.session
                showGuides: topBar.showGuides
            }
            TimelineBar {
                Layout.fillHeight: false
                inspector: window.session.inspector
                timeline: window.session.timeline
            }
        }

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 336
            spacing: 0

            Choice {
                id: tabs

                options: ["Scene", "Inspector", "Tuning"]
                onChosen: index => current = index
            }
            StackLayout {
                currentIndex: tabs.current

                ScenePanel {
                    session: window.session
                }
                InspectorPanel {
                    session: window.session
                }
                TuningPanel {
                    id: tuningPanel

                    knobs: window.session.knobs
                    tuning: window.session.tuning
                }
            }
        }
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            for (const file of drop.urls)
                window.session.openDropped(file);
            drop.acceptProposedAction();
        }
    }

    Popup {
        id: unsaved

        anchors.centerIn: parent
        modal: true
        padding: 18

        background: Rectangle {
            border.color: Theme.line
            color: Theme.panel
            radius: 6
        }
        contentItem: ColumnLayout {
            spacing: 14

            Caption {
                text: "The tuning has changes that are not saved."
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                Chip {
                    objectName: "discard"
                    text: "Discard and close"
                    onClicked: {
                        window.discarding = true;
                        window.close();
                    }
                }
                Chip {
                    lit: true
                    text: "Save"
                    onClicked: {
                        unsaved.close();
                        tuningPanel.save();
                        if (window.session.tuning.unsaved === 0)
                            window.close();
                    }
                }
            }
        }
    }

    Connections {
        // Someone who is tuning clicks a house to watch it, and wants to stay with the knobs.
        function onPicked() {
            tabs.current = Math.max(tabs.current, 1);
        }

        target: window.session.inspector
    }

    Shortcut {
        sequence: "Space"
        onActivated: window.session.timeline.playing = !window.session.timeline.playing
    }
    Shortcut {
        sequence: ","
        onActivated: window.session.timeline.step(-1)
    }
    Shortcut {
        sequence: "."
        onActivated: window.session.timeline.step(1)
    }
    Shortcut {
        sequence: "Home"
        onActivated: window.session.timeline.seek(0)
    }
    Shortcut {
        sequence: "Escape"
        onActivated: window.session.deselect()
    }
    Shortcut {
        sequences: ["Ctrl+S"]
        onActivated: tuningPanel.save()
    }
    Shortcut {
        sequence: "Ctrl+Q"
        onActivated: window.close()
    }
}
