#pragma once

// A frame visits much the same records as the last one did, scattered through memory, and asks the
// host about much the same places. The trail that it leaves lets the next one send for both early.

#include <cstdint>
#include <span>
#include <vector>

#include "render/ambient/core/prefetch.h"
#include "render/ambient/core/reserve.h"
#include "soi/ambient/input.h"

namespace soi::ambient {

/// It holds only hints: a record that has gone is never read, and what has no room is left out.
class Trail {
 public:
  /// The marks that one building has left.
  struct Stretch {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  void reserve(std::size_t marks) {
    reserve_at_least(marks_, marks);
    reserve_at_least(last_marks_, marks);
  }
  void begin_frame() {
    last_marks_.swap(marks_);
    marks_.clear();
  }

  /// How many marks this frame has left.
  [[nodiscard]] std::uint32_t length() const { return static_cast<std::uint32_t>(marks_.size()); }
  void mark(const void* record) { add({record, {0.0F, 0.0F}, false}); }
  void mark(const void* record, glm::vec2 place) { add({record, place, true}); }

  /// For a stretch of the last frame's. Up to `kBytes` of each person's record are wanted.
  template <std::size_t kBytes>
  [[gnu::always_inline]] void send_for(Stretch stretch, const Host& host) const {
    for (std::size_t i = stretch.first; i < std::min<std::size_t>(stretch.end, last_marks_.size());
         ++i) {
      fetch<kBytes>(last_marks_[i]);
      if (last_marks_[i].is_a_person) host.expect(last_marks_[i].place);
    }
  }
  /// For a stretch of this frame's, when the host has no more to be asked.
  template <std::size_t kBytes>
  [[gnu::always_inline]] void send_again(Stretch stretch) const {
    for (std::size_t i = stretch.first; i < stretch.end; ++i) fetch<kBytes>(marks_[i]);
  }

 private:
  struct Mark {
    const void* record = nullptr;
    glm::vec2 place{0.0F};
    bool is_a_person = false;
  };

  void add(const Mark& mark) {
    if (marks_.size() < marks_.capacity()) marks_.emplace_back() = mark;
  }
  template <std::size_t kBytes>
  [[gnu::always_inline]] static void fetch(const Mark& mark) {
    constexpr std::size_t kBytesOfAnyOther = 128;
    if (mark.is_a_person) return prefetch<kBytes>(mark.record);
    prefetch<kBytesOfAnyOther>(mark.record);
  }

  std::vector<Mark> marks_;
  std::vector<Mark> last_marks_;
};

}  // namespace soi::ambient
