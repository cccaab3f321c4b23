#pragma once

// The palette. A tinted material is pale, since its building's tint multiplies it.

#include "render/draw/mesh_builder.h"

namespace soi::render::materials {

inline constexpr Material kStucco{rgb(0xf8efde), Surface::Stucco, TintSlot::Wall};
inline constexpr Material kLimewash{rgb(0xfdf5e4), Surface::Rubble, TintSlot::Wall};
inline constexpr Material kPaint{rgb(0xf2f2f2), Surface::Stucco, TintSlot::Paint};
inline constexpr Material kTile{rgb(0xe6e6e6), Surface::RoofTile, TintSlot::Roof};
inline constexpr Material kRoofClay{rgb(0xf0f0f0), Surface::Stucco, TintSlot::Roof};

inline constexpr Material kMarble{rgb(0xf0e4cb), Surface::Stucco};
inline constexpr Material kLimestone{rgb(0xcbbfa6), Surface::Stucco};
inline constexpr Material kLimestonePaving{rgb(0xc6b79a), Surface::Ashlar};
inline constexpr Material kDryStone{rgb(0xcbbb9a), Surface::Rubble};
inline constexpr Material kSandstone{rgb(0xcfac78), Surface::Stucco};
inline constexpr Material kSandstonePaving{rgb(0xc6aa80), Surface::Ashlar};
inline constexpr Material kMudbrick{rgb(0xc29a6b), Surface::Mudbrick};
inline constexpr Material kMudPlaster{rgb(0xcda878), Surface::Stucco};
inline constexpr Material kBrick{rgb(0xb8805c), Surface::Mudbrick};
inline constexpr Material kTerracotta{rgb(0xbb7854), Surface::RoofTile};
inline constexpr Material kBuffClay{rgb(0xd3a575), Surface::RoofTile};

inline constexpr Material kTimber{rgb(0x7d5a3b), Surface::Wood};
inline constexpr Material kPaleWood{rgb(0xb08d60), Surface::Wood};
inline constexpr Material kCharred{rgb(0x41362e), Surface::Wood};
inline constexpr Material kWicker{rgb(0xc4a062), Surface::Straw};
inline constexpr Material kHay{rgb(0xd2b570), Surface::Straw};
inline constexpr Material kLinen{rgb(0xe2d5b8), Surface::Cloth};
inline constexpr Material kDyedCloth{rgb(0xffffff), Surface::Cloth, TintSlot::Paint};
inline constexpr Material kBronze{rgb(0x77603a)};
inline constexpr Material kLeaves{
    .color = rgb(0x667e44), .surface = Surface::Foliage, .sway = 0.1F};

inline constexpr Material kAsh{rgb(0x77706a), Surface::Soil};
inline constexpr glm::vec3 kSootColor = rgb(0x2a2421);
/// The inside of a vent or a jar.
inline constexpr Material kHollow{.color = rgb(0x120e0c), .openness = 0.0F};
/// The inside of a house, which its lamp lights.
inline constexpr Material kRoom{.color = rgb(0x120e0c), .openness = 0.0F, .glow = 0.4F};

}  // namespace soi::render::materials
