#pragma once

#include <mutex>

#include "game/snapshot/render_snapshot.h"

namespace soi::game {

/// Hands the newest snapshot from the simulation's thread to the drawing thread. Neither waits for
/// longer than it takes to swap a pointer.
class SnapshotMailbox {
 public:
  void publish(SnapshotHandle snapshot) {
    const std::lock_guard lock(mutex_);
    latest_.swap(snapshot);
  }

  /// Null until the first publish(). It stays whole for as long as the caller holds it.
  [[nodiscard]] SnapshotHandle latest() const {
    const std::lock_guard lock(mutex_);
    return latest_;
  }

 private:
  mutable std::mutex mutex_;
  SnapshotHandle latest_;
};

}  // namespace soi::game
