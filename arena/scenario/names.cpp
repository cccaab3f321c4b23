#include "arena/scenario/names.h"

#include "soi/ambient/output.h"

namespace soi::arena {

std::vector<std::string_view> doing_names() {
  std::vector<std::string_view> names(static_cast<std::size_t>(ambient::Doing::Routine));
  for (std::size_t i = 0; i < names.size(); ++i)
    names[i] = doing_name(static_cast<ambient::Doing>(i));
  return names;
}

}  // namespace soi::arena
