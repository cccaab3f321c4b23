#include "soi/ambient/output.h"

namespace soi::ambient {

void append_props(const Dressing& /*dressing*/, const Catalog& /*catalog*/,
                  std::vector<Prop>& /*props*/) {}

}  // namespace soi::ambient
