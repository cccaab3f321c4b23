#include "arena/scenario/names.h"

#include "soi/ambient/output.h"

namespace soi::arena {
namespace {

template <std::size_t N, class Enum>
Names<N> names_of_all(std::string_view (*name_of)(Enum)) {
  Names<N> names;
  for (std::size_t i = 0; i < N; ++i) names[i] = name_of(static_cast<Enum>(i));
  return names;
}

}  // namespace

std::span<const std::string_view> clip_names() {
  static const auto kNames = names_of_all<ambient::kClipCount>(ambient::clip_name);
  return kNames;
}

std::span<const std::string_view> doing_names() {
  constexpr std::size_t kCount = static_cast<std::size_t>(ambient::Doing::Stare) + 1;
  static const auto kNames = names_of_all<kCount>(ambient::doing_name);
  return kNames;
}

}  // namespace soi::arena
