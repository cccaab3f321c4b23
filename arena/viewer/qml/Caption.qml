import QtQuick
import SoiArena

// All text goes through this, so that nothing from a file is ever read as markup.
Text {
    color: Theme.ink
    elide: Text.ElideRight
    font.pixelSize: 13
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
