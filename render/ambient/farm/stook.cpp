#include "render/ambient/farm/stook.h"

#include "render/ambient/core/curves.h"
#include "render/ambient/core/hash.h"

namespace soi::ambient::farm {

StookAnchor farm_activity_stook_anchor(const Field& field, const FieldKit& kit) {
  const float field_yaw = yaw_of({field.transform[2].x, field.transform[2].z});
  return {to_world(field, kit.style.stook),
          wrap_angle(field_yaw + kTau * roll(Seed::of(field.id), "stook yaw"))};
}

}  // namespace soi::ambient::farm
