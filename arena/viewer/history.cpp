#include "arena/viewer/history.h"

#include <utility>

namespace soi::arena {
namespace {

class RecordedEdit : public QUndoCommand {
 public:
  RecordedEdit(const QString& label, int gesture, History::Action back, History::Action again)
      : QUndoCommand(label), gesture_(gesture), back_(std::move(back)), again_(std::move(again)) {}

  [[nodiscard]] int id() const override { return gesture_; }
  void undo() override { back_(); }
  void redo() override {
    if (!std::exchange(is_fresh_, false)) again_();
  }
  bool mergeWith(const QUndoCommand* later) override {
    if (later->text() != text()) return false;
    again_ = static_cast<const RecordedEdit*>(later)->again_;
    return true;
  }

 private:
  int gesture_;
  History::Action back_;
  History::Action again_;
  bool is_fresh_ = true;
};

}  // namespace

History::History() {
  constexpr int kMostSteps = 500;
  stack_.setUndoLimit(kMostSteps);
  connect(&stack_, &QUndoStack::indexChanged, this, &History::changed);
}

/// The stack signals as it is cleared away.
History::~History() {
  stack_.disconnect(this);
}

void History::record(const QString& label, Action back, Action again) {
  stack_.push(new RecordedEdit(label, gesture_, std::move(back), std::move(again)));
}

}  // namespace soi::arena
