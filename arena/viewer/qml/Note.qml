import QtQuick
import QtQuick.Layouts
import SoiArena

Caption {
    Layout.fillWidth: true
    color: Theme.muted
    elide: Text.ElideNone
    font.pixelSize: 11
    wrapMode: Text.Wrap
}
