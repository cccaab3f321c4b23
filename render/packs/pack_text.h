#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "render/packs/node.h"

namespace soi::ambient::packs {

/// A file as UTF-8 with plain line ends, and what it takes to write it back in the form that it
/// had.
struct PackText {
  std::string text{};
  std::string_view byte_order_mark{};  ///< Static.
  bool has_crlf = false;

  /// Refuses a file past kMaxPackBytes.
  [[nodiscard]] static PackText decode(std::string_view bytes);
  [[nodiscard]] std::string encode() const;
};

/// How many bytes of the text come before that place.
[[nodiscard]] std::size_t offset_of(std::string_view text, Place place);

}  // namespace soi::ambient::packs
