#pragma once

// What a household keeps beside its house.

#include <string_view>

#include "render/entity/town/blueprint.h"

namespace soi::render {

/// Its x counts away from the house's side, and its z is the house's own.
using YardModel = void (*)(MeshBuilder&, Look, Detail);

/// The model for a HomeStyle::yard, or null.
[[nodiscard]] YardModel yard_model(std::string_view name);

}  // namespace soi::render
