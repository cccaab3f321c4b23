#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace soi::ambient::gltf {

/// Why a model is not taken. It is thrown, and caught before it leaves this folder.
struct Refusal {
  std::string cause{};
  std::vector<std::string> key{};  ///< As in ModelResult.
};

[[noreturn]] inline void refuse(std::string cause, std::vector<std::string> key = {}) {
  throw Refusal{std::move(cause), std::move(key)};
}

/// "accessor 3".
template <class Index>
[[nodiscard]] std::string numbered(std::string_view kind, Index index) {
  return std::string(kind) + ' ' + std::to_string(index);
}

inline void check_limit(std::size_t count, std::size_t limit, std::string_view things) {
  if (count <= limit) return;
  refuse("it has " + std::to_string(count) + ' ' + std::string(things) +
         " or more, and the limit is " + std::to_string(limit));
}

/// The entry that `user` refers to by its place in one of the file's lists.
template <class Entry>
[[nodiscard]] const Entry& entry_at(const std::vector<Entry>& entries, long long index,
                                    std::string_view kind, std::string_view user) {
  if (index < 0 || static_cast<std::size_t>(index) >= entries.size()) {
    refuse(std::string(user) + " refers to " + numbered(kind, index) +
           ", which is out of range: there are " + std::to_string(entries.size()));
  }
  return entries[static_cast<std::size_t>(index)];
}

}  // namespace soi::ambient::gltf
