import QtQuick
import QtQuick.Controls.Basic
import SoiArena

// A list under the headings of its model. It has a file of its own because Qt 6.4 cannot make a
// section's delegate in a file whose components are bound.
ListView {
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    section.property: "heading"

    ScrollBar.vertical: ScrollBar {
        policy: ScrollBar.AlwaysOn
    }
    section.delegate: Heading {
        required property string section

        text: section
    }
}
