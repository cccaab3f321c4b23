import QtQuick
import SoiArena

Caption {
    bottomPadding: 2
    color: Theme.amber
    font.bold: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
    font.pixelSize: 10
    topPadding: 12
}
