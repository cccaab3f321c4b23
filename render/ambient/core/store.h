#pragma once

// Memory for what comes and goes with the view and with the hour. Blocks are cut from a few large
// pieces and used again, so that someone who steps out of a door costs no allocation.

#include <array>
#include <cstddef>
#include <forward_list>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace soi::ambient {

/// It must outlive its blocks.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  /// A block aligned for a pointer or a double. With no store it comes from the heap.
  [[nodiscard]] static void* take(Store* store, std::size_t bytes);
  static void give_back(void* block) noexcept;

  /// What a block of this size uses up.
  [[nodiscard]] static constexpr std::size_t cost_of(std::size_t bytes) {
    return (bytes + 2 * kStep - 1) / kStep * kStep;
  }
  /// Nothing is allocated until used() passes this.
  void reserve(std::size_t bytes);
  [[nodiscard]] std::size_t reserved() const { return used_ + left_; }
  /// It never falls: a block that is given back waits for another of its size.
  [[nodiscard]] std::size_t used() const { return used_; }

 private:
  static constexpr std::size_t kStep = 8;
  static constexpr std::size_t kLargestBlock = 4096;
  struct Shelf;
  /// It comes before each block, and links those that wait on one shelf.
  union alignas(kStep) Label {
    Shelf* shelf;
    Label* next;
  };
  struct Shelf {
    Label* first = nullptr;
    std::size_t bytes = 0;
  };
  struct Piece {
    std::unique_ptr<std::byte[]> bytes;
    std::size_t size = 0;
    std::size_t cut = 0;
  };

  [[nodiscard]] Label* cut(std::size_t bytes);
  void add_piece(std::size_t bytes);

  std::array<Shelf, kLargestBlock / kStep + 1> shelves_{};
  std::vector<Piece> pieces_;
  std::size_t piece_in_use_ = 0;
  std::size_t used_ = 0;
  std::size_t left_ = 0;
};

/// An optional value that lives in a Store. A copy of it lives on the heap.
template <class Value>
class Kept {
 public:
  Kept() = default;
  Kept(const Kept& other) {
    if (other) emplace(nullptr, *other);
  }
  Kept(Kept&& other) noexcept : value_(std::exchange(other.value_, nullptr)) {}
  Kept& operator=(Kept other) noexcept {
    std::swap(value_, other.value_);
    return *this;
  }
  ~Kept() { reset(); }

  template <class... Arguments>
  Value& emplace(Store* store, Arguments&&... arguments) {
    static_assert(alignof(Value) <= alignof(double));
    reset();
    std::unique_ptr<void, void (*)(void*)> block(Store::take(store, sizeof(Value)),
                                                 Store::give_back);
    value_ = new (block.get()) Value(std::forward<Arguments>(arguments)...);
    static_cast<void>(block.release());
    return *value_;
  }
  /// The value that it has, or else a new one.
  Value& ensure(Store* store) { return value_ != nullptr ? *value_ : emplace(store); }
  void reset() noexcept {
    if (value_ == nullptr) return;
    value_->~Value();
    Store::give_back(std::exchange(value_, nullptr));
  }

  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] Value* get() const { return value_; }
  Value& operator*() const { return *value_; }
  Value* operator->() const { return value_; }

 private:
  Value* value_ = nullptr;
};

/// For the standard containers. A copy of one lives on the heap.
template <class Item>
struct FromStore {
  // NOLINTBEGIN(readability-identifier-naming, google-explicit-constructor): the standard's names
  using value_type = Item;
  using is_always_equal = std::true_type;
  using propagate_on_container_move_assignment = std::true_type;

  FromStore(Store* source = nullptr) : store(source) {}
  template <class Other>
  FromStore(const FromStore<Other>& other) : store(other.store) {}
  // NOLINTEND(readability-identifier-naming, google-explicit-constructor)

  [[nodiscard]] Item* allocate(std::size_t count) const {
    return static_cast<Item*>(Store::take(store, count * sizeof(Item)));
  }
  void deallocate(Item* items, std::size_t /*count*/) const noexcept { Store::give_back(items); }
  [[nodiscard]] FromStore select_on_container_copy_construction() const { return {}; }
  bool operator==(const FromStore& /*other*/) const { return true; }

  Store* store;
};

template <class Item>
using KeptVector = std::vector<Item, FromStore<Item>>;
template <class Item>
using KeptList = std::forward_list<Item, FromStore<Item>>;

/// Gives it this many items. Where it has another number they are all new, with no room to spare.
template <class Item>
void make_exactly(KeptVector<Item>& items, std::size_t count, Store* store) {
  if (items.size() != count) items = KeptVector<Item>(count, FromStore<Item>(store));
}

}  // namespace soi::ambient
