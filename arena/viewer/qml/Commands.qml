pragma Singleton
import QtQuick

// What any control may ask of the window.
QtObject {
    // Takes the keyboard from a field, which then hands over what was typed.
    signal finishTyping
    signal togglePlay
    signal undo
    signal redo
    signal beginGesture
    signal endGesture
}
