#pragma once

// Goods for sale.

#include <array>
#include <string_view>

#include "render/draw/mesh_builder.h"
#include "render/entity/parts/detail.h"

namespace soi::render {

enum class Wares : std::uint8_t { Fruit, Greens, Grapes, Bread, Pots, Cloth, Fish, Spice, Tools };
inline constexpr std::array<std::string_view, 9> kWaresNames{
    "fruit", "greens", "grapes", "bread", "pots", "cloth", "fish", "spice", "tools"};

/// For a Pile::kind. One that is unknown is fruit.
[[nodiscard]] Wares wares_named(std::string_view name);

/// A pile about 0.44 across, standing on the origin.
void add_wares(MeshBuilder& builder, Wares kind, Detail detail);

}  // namespace soi::render
