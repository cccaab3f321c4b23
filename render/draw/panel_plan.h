#pragma once

// The shutters, cloth and washing of a frame. Each house goes to the GPU as its one Dressing, and
// is made into panels there, as ambient::append_props() does it here.

#include <array>
#include <glm/vec4.hpp>
#include <memory>
#include <span>
#include <vector>

#include "render/draw/mesh.h"
#include "soi/ambient/output.h"

namespace soi::render {

/// How many panels of each ambient::PropKind a house can have. A parted curtain has six strips.
inline constexpr std::array<std::size_t, 5> kPanelsOfKind{
    2 * ambient::kMaxWindows, ambient::kClothStrips + 1, ambient::kClothStrips + 1,
    ambient::kMaxWashingPieces, 1};
inline constexpr std::size_t kPanelsOfAHouse = 24;

/// One style's anchors, as shaders/panel_pose.vert reads them. All are local.
struct PanelAnchors {
  struct Window {
    glm::vec4 center_width{0.0F};
    glm::vec4 outward_height{0.0F};
  };
  struct Run {
    glm::vec4 from_drop{0.0F};
    glm::vec4 to{0.0F};
  };
  std::array<Window, ambient::kMaxWindows> windows{};
  Run cloth{};
  Run washing{};
  glm::vec4 cloth_color_at_door{0.0F};
};

struct PanelAssets {
  std::array<MeshHandle, kPanelsOfKind.size()> shaped{};  ///< By ambient::PropKind.
  MeshHandle plain{};  ///< Stands in for all but the line at a distance, and for their shadows.
  std::vector<PanelAnchors> anchors{};  ///< By style.
};

enum class PanelDetail : std::uint8_t {
  Shaped,
  Plain,  ///< Flat, lit at its corners, and with no shadow.
};
inline constexpr std::size_t kPanelDetails = 2;

/// One house to be drawn, laid out as it is uploaded.
struct PanelOrder {
  std::uint32_t dressing = 0;  ///< Its place in PanelPlan::dressings.
  float coverage = 1.0F;       ///< As in MeshInstance, with its fade.
  glm::u8vec4 backlight{0};    ///< The lamp behind a curtain; alpha is its strength.
};

/// It keeps its capacity.
struct PanelPlan {
  struct Group {
    std::vector<PanelOrder> orders{};
    bool all_whole = true;  ///< Each has a coverage of 1.
  };
  std::shared_ptr<const PanelAssets> assets{};
  std::span<const ambient::Dressing> dressings{};  ///< It holds until the plan is uploaded.
  std::array<Group, kPanelDetails> groups{};       ///< By PanelDetail.
};

}  // namespace soi::render
