#pragma once

#include "render/packs/reading.h"

namespace soi::ambient::packs {

/// If a style's table names a model, loads it, and returns the table with the keys that the model's
/// soi_ nodes stand for, under those that it has itself. The anchors of another model mean nothing
/// on this one, so they are cleared from `style` and from `before`.
[[nodiscard]] Node with_markers(const Node& table, HomeStyle& before, HomeStyle& style,
                                Reading& reading);
[[nodiscard]] Node with_markers(const Node& table, FieldStyle& before, FieldStyle& style,
                                Reading& reading);

}  // namespace soi::ambient::packs
