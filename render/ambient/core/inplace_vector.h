#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace soi::ambient {

/// A list on the stack, which costs nothing for the room that it does not use. What does not fit is
/// dropped.
template <class Item, std::size_t kCapacity>
class InplaceVector {
  static_assert(std::is_trivially_destructible_v<Item>);

 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): the items are left unmade
  InplaceVector() {}
  InplaceVector(const InplaceVector& other) { *this = other; }
  InplaceVector& operator=(const InplaceVector& other) {
    if (this == &other) return *this;
    count_ = other.count_;
    std::uninitialized_copy(other.begin(), other.end(), begin());
    return *this;
  }
  ~InplaceVector() = default;

  void push_back(const Item& item) {
    if (count_ < kCapacity) std::construct_at(begin() + count_++, item);
  }
  void pop_back() { --count_; }

  [[nodiscard]] Item* begin() { return storage_.items.data(); }
  [[nodiscard]] Item* end() { return begin() + count_; }
  [[nodiscard]] const Item* begin() const { return storage_.items.data(); }
  [[nodiscard]] const Item* end() const { return begin() + count_; }
  [[nodiscard]] Item& operator[](std::size_t index) { return begin()[index]; }
  [[nodiscard]] const Item& operator[](std::size_t index) const { return begin()[index]; }
  [[nodiscard]] Item& back() { return end()[-1]; }
  [[nodiscard]] const Item& back() const { return end()[-1]; }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::span<const Item> items() const { return {begin(), count_}; }

 private:
  union Storage {
    // NOLINTNEXTLINE(modernize-use-equals-default): as above
    Storage() {}
    std::array<Item, kCapacity> items;
  };

  std::size_t count_ = 0;
  Storage storage_;
};

}  // namespace soi::ambient
