import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import SoiArena

// Names a file to open or to save. It asks before one is written over.
Sheet {
    id: prompt

    property string title
    property string suffixes
    property bool saves: false
    property string problem

    signal named(string path)

    function show(suggestion: string) {
        const slash = suggestion.lastIndexOf("/");
        browser.list(suggestion.substring(0, slash + 1), suffixes);
        name.text = suggestion.substring(slash + 1);
        problem = "";
        open();
        name.forceActiveFocus();
        name.selectAll();
    }

    function accept() {
        if (name.text === "")
            return;
        const isExact = !saves && browser.kindOf(browser.resolve(name.text, false)) === FileBrowser.File;
        const path = browser.resolve(name.text, !isExact);
        const kind = browser.kindOf(path);
        if (kind === FileBrowser.Folder) {
            browser.list(path, suffixes);
            name.text = problem = "";
        } else if (kind === FileBrowser.NoFolder) {
            problem = path + ": there is no such folder";
        } else if (kind === FileBrowser.Missing && !saves) {
            problem = path + ": there is no such file";
        } else if (kind === FileBrowser.File && saves) {
            replacing.path = path;
            replacing.open();
        } else {
            close();
            named(path);
        }
    }

    anchors.centerIn: parent
    closePolicy: Popup.CloseOnEscape
    height: 440
    modal: true
    padding: 18
    width: 560

    ColumnLayout {
        anchors.fill: parent
        spacing: 8

        Caption {
            font.pixelSize: 16
            objectName: "prompt " + prompt.title
            text: prompt.title
        }
        Caption {
            Layout.fillWidth: true
            color: Theme.muted
            elide: Text.ElideMiddle
            text: browser.folder
        }
        NameList {
            Layout.fillHeight: true
            Layout.fillWidth: true
            current: name.text
            names: Array.from(browser.entries)
            onChosen: entry => {
                name.forceActiveFocus();
                if (entry.endsWith("/"))
                    browser.list(browser.resolve(entry, false), prompt.suffixes);
                else
                    name.text = entry;
            }
            onDoubleClicked: prompt.accept()
        }
        Note {
            color: Theme.amber
            objectName: "fileProblem"
            text: prompt.problem
            visible: text !== ""
        }
        RowLayout {
            Entry {
                id: name

                Layout.fillWidth: true
                focus: true
                objectName: "fileName"
                placeholderText: "A name, or a whole path"
                onAccepted: prompt.accept()
            }
            Chip {
                objectName: "fileCancel"
                text: "Cancel"
                onClicked: prompt.close()
            }
            Chip {
                lit: true
                objectName: "fileAccept"
                text: prompt.saves ? "Save" : "Open"
                onClicked: prompt.accept()
            }
        }
        FileBrowser {
            id: browser
        }
        Question {
            id: replacing

            property string path

            answers: ["Replace"]
            text: path + " exists already."
            onAnswered: {
                prompt.close();
                prompt.named(path);
            }
        }
    }
}
