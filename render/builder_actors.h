#pragma once

#include <vector>

#include "render/scene.h"
#include "soi/ambient/output.h"

namespace soi::render {

/// A builder's slot at his site counts from here, clear of its workers and residents.
inline constexpr std::uint8_t kFirstBuilderSlot = 16;

/// Replaces `requests` with the snapshot's builders that are in view.
void plan_builders(const Scene& scene, const ambient::Catalog& catalog,
                   std::vector<ambient::ActorRequest>& requests);

}  // namespace soi::render
