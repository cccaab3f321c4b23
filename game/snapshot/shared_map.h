#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/snapshot/copy_on_write.h"

namespace soi::game {

/// A map from 64-bit keys that is copied in constant time. An edit after a copy duplicates one of
/// 4,096 buckets. The order of for_each() depends on the keys alone, never on their history.
template <typename Value>
class SharedMap {
 public:
  /// Null if absent. The pointer holds until this map is next edited.
  [[nodiscard]] const Value* find(std::uint64_t key) const {
    const Root* root = root_.get();
    const Branch* branch = root != nullptr ? (*root)[branch_of(key)].get() : nullptr;
    const Bucket* bucket = branch != nullptr ? (*branch)[bucket_of(key)].get() : nullptr;
    if (bucket == nullptr) return nullptr;
    const auto entry = position_in(*bucket, key);
    return entry != bucket->end() && entry->key == key ? &entry->value : nullptr;
  }

  /// The value for writing, added as Value{} if absent.
  [[nodiscard]] Value& edit(std::uint64_t key) {
    Bucket& bucket = edit_bucket(key);
    const auto entry = position_in(bucket, key);
    if (entry != bucket.end() && entry->key == key) return entry->value;
    ++size_;
    return bucket.insert(entry, Entry{key, Value{}})->value;
  }

  void erase(std::uint64_t key) {
    if (find(key) == nullptr) return;
    Bucket& bucket = edit_bucket(key);
    bucket.erase(position_in(bucket, key));
    --size_;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls visit(key, value).
  template <typename Visit>
  void for_each(Visit&& visit) const {
    if (root_.get() == nullptr) return;
    for (const CopyOnWrite<Branch>& branch : *root_.get()) {
      if (branch.get() == nullptr) continue;
      for (const CopyOnWrite<Bucket>& bucket : *branch.get()) {
        if (bucket.get() == nullptr) continue;
        for (const Entry& entry : *bucket.get()) visit(entry.key, entry.value);
      }
    }
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Value value{};
  };
  using Bucket = std::vector<Entry>;
  using Branch = std::array<CopyOnWrite<Bucket>, 64>;
  using Root = std::array<CopyOnWrite<Branch>, 64>;

  static std::uint64_t scatter(std::uint64_t key) { return key * 0x9e3779b97f4a7c15ULL; }
  static std::size_t branch_of(std::uint64_t key) { return scatter(key) >> 58U; }
  static std::size_t bucket_of(std::uint64_t key) { return (scatter(key) >> 52U) & 63U; }

  template <typename AnyBucket>
  static auto position_in(AnyBucket& bucket, std::uint64_t key) {
    return std::partition_point(bucket.begin(), bucket.end(),
                                [key](const Entry& entry) { return entry.key < key; });
  }
  Bucket& edit_bucket(std::uint64_t key) {
    return root_.edit()[branch_of(key)].edit()[bucket_of(key)].edit();
  }

  CopyOnWrite<Root> root_;
  std::size_t size_ = 0;
};

}  // namespace soi::game
