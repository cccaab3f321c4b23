import QtQuick
import SoiArena

// A field that shows a value, and hands over what is typed on Enter or when it loses the keyboard.
Entry {
    id: field

    property string value

    signal committed(string typed)

    horizontalAlignment: Text.AlignRight
    implicitHeight: 24
    implicitWidth: 88
    leftPadding: 4
    ownsUndo: text !== value
    rightPadding: 6
    text: value
    onAccepted: Commands.finishTyping()
    onActiveFocusChanged: {
        if (activeFocus)
            selectAll();
    }
    onEditingFinished: {
        const typed = text;
        text = Qt.binding(() => field.value);
        if (typed !== value)
            committed(typed);
    }
    // What does not fit is cut at its end, so that a minus sign always shows.
    onTextChanged: {
        if (!activeFocus)
            cursorPosition = 0;
    }
}
