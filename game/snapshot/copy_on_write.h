#pragma once

#include <atomic>
#include <cstddef>
#include <utility>

namespace soi::game {

/// A value whose copies share storage until one of them is edited. Different copies may be read,
/// edited and destroyed on different threads; std::shared_ptr::use_count() cannot promise that.
template <typename T>
class CopyOnWrite {
 public:
  CopyOnWrite() = default;
  CopyOnWrite(const CopyOnWrite& other) noexcept : node_(other.node_) {
    if (node_ != nullptr) node_->holders.fetch_add(1, std::memory_order_relaxed);
  }
  CopyOnWrite(CopyOnWrite&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
  CopyOnWrite& operator=(CopyOnWrite other) noexcept {
    std::swap(node_, other.node_);
    return *this;
  }
  ~CopyOnWrite() { release(); }

  /// Null until the first edit.
  [[nodiscard]] const T* get() const { return node_ != nullptr ? &node_->value : nullptr; }

  /// The value, made this copy's own. The reference holds until this is next copied.
  [[nodiscard]] T& edit() {
    if (node_ == nullptr) {
      node_ = new Node{};
    } else if (node_->holders.load(std::memory_order_acquire) > 1) {
      Node* own = new Node{node_->value};
      release();
      node_ = own;
    }
    return node_->value;
  }

 private:
  struct Node {
    T value{};
    std::atomic<std::size_t> holders{1};
  };

  void release() {
    if (node_ != nullptr && node_->holders.fetch_sub(1, std::memory_order_acq_rel) == 1) {
      delete node_;
    }
  }

  Node* node_ = nullptr;
};

}  // namespace soi::game
