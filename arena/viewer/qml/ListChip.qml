import QtQuick
import SoiArena

// A chip that opens a list of names to choose from.
Chip {
    id: chip

    property string current
    property int listWidth: 240
    property list<string> options

    // The moment to fill in options that are costly to keep up to date.
    signal opening
    signal chosen(string name, int place)

    text: current + "  ▾"
    onClicked: {
        opening();
        sheet.open();
    }

    Sheet {
        id: sheet

        y: chip.height + 4
        onOpened: list.positionViewAtIndex(Array.from(chip.options).indexOf(chip.current), ListView.Contain)

        NameList {
            id: list

            anchors.fill: parent
            current: chip.current
            implicitHeight: Math.min(26 * chip.options.length, 416)
            implicitWidth: chip.listWidth
            names: chip.options
            onChosen: (name, place) => {
                sheet.close();
                chip.chosen(name, place);
            }
        }
    }
}
