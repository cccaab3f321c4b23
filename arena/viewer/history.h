#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QUndoStack>
#include <functional>

namespace soi::arena {

/// Every edit of the tuning and of the scenario, in one order.
class History : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  /// Of the edit that would be undone, or redone. Empty if there is none.
  Q_PROPERTY(QString undoText READ undo_text NOTIFY changed)
  Q_PROPERTY(QString redoText READ redo_text NOTIFY changed)

 public:
  using Action = std::function<void()>;

  History();
  ~History() override;

  /// For an edit that has been made. Within a gesture, those with one label count as one, so
  /// `again` must not depend on the state that it finds.
  void record(const QString& label, Action back, Action again);
  void clear() { stack_.clear(); }

  [[nodiscard]] QString undo_text() const { return stack_.undoText(); }
  [[nodiscard]] QString redo_text() const { return stack_.redoText(); }

  Q_INVOKABLE void beginGesture() { gesture_ = ++gestures_; }
  Q_INVOKABLE void endGesture() { gesture_ = kNoGesture; }
  Q_INVOKABLE void undo() { stack_.undo(); }
  Q_INVOKABLE void redo() { stack_.redo(); }

 signals:
  void changed();

 private:
  static constexpr int kNoGesture = -1;

  QUndoStack stack_;
  int gesture_ = kNoGesture;
  int gestures_ = 0;
};

}  // namespace soi::arena
