#include "render/gl/panel_poser.h"

#include <cstddef>
#include <numeric>
#include <utility>

namespace soi::render::gl {
namespace {

using ambient::Dressing;

// The shader has these as counts of 32-bit words and of vec4s.
static_assert(sizeof(Dressing) == 58 * 4 && offsetof(Dressing, transform) == 2 * 4 &&
              offsetof(Dressing, shutter_angles) == 14 * 4 &&
              offsetof(Dressing, shutter_color) == 18 * 4 &&
              offsetof(Dressing, cloth_upper) == 21 * 4 &&
              offsetof(Dressing, cloth_tail) == 26 * 4 &&
              offsetof(Dressing, cloth_parting) == 31 * 4 &&
              offsetof(Dressing, washing) == 32 * 4 && offsetof(Dressing, style) == 54 * 4 &&
              offsetof(Dressing, bare_windows) == 55 * 4);
static_assert(sizeof(ambient::WashingPiece) == 7 * 4 && sizeof(PanelOrder) == 3 * 4 &&
              sizeof(PanelAnchors) == 13 * 16 && sizeof(MeshInstance) == 17 * 4);
static_assert(std::accumulate(kPanelsOfKind.begin(), kPanelsOfKind.end(), std::size_t{0}) ==
              kPanelsOfAHouse);

}  // namespace

PanelPoser::PanelPoser(Gl& gl, Layout layout)
    : gl_(gl),
      program_(gl, {.vertex = "panel_pose.vert",
                    .outputs = {"o_across", "o_down", "o_through", "o_origin", "o_colors",
                                "o_coverage"}}),
      anchors_(gl, GL_RGBA32F),
      dressings_(gl, GL_R32UI),
      orders_(gl, GL_R32UI),
      instances_(gl, std::move(layout)) {}

void PanelPoser::prepare(const PanelPlan& plan) {
  std::array<std::span<const std::byte>, kPanelDetails> orders{};
  for (std::size_t group = 0; group < kPanelDetails; ++group) {
    orders[group] = bytes_of(plan.groups[group].orders);
    group_starts_[group + 1] = group_starts_[group] + plan.groups[group].orders.size();
  }
  posed_ = group_starts_.back() == 0;
  if (posed_) return;
  if (std::exchange(assets_, plan.assets) != plan.assets)
    anchors_.upload(bytes_of(assets_->anchors));
  dressings_.stream(std::array{bytes_of(plan.dressings)});
  orders_.stream(orders);
  instances_.reserve(kPanelsOfAHouse * group_starts_.back());
}

void PanelPoser::pose(PassFrame& frame) {
  if (std::exchange(posed_, true)) return;
  Shader& shader = program_.use();
  GLuint unit = kFirstPassUnit;
  for (const auto& [name, texture] :
       {std::pair{"u_anchors", &anchors_}, {"u_dressings", &dressings_}, {"u_orders", &orders_}}) {
    shader.set(name, static_cast<GLint>(unit));
    texture->bind(unit++);
  }
  shader.set("u_first_plain", static_cast<GLint>(group_starts_[1]));
  shader.set("u_order_count", static_cast<GLint>(group_starts_.back()));
  gl_.glBindVertexArray(no_inputs_.id());
  frame.draw_poses(instances_.id(), kPanelsOfAHouse * group_starts_.back(), 1);
}

std::size_t PanelPoser::first_of(PanelDetail group, std::size_t kind) const {
  const auto index = static_cast<std::size_t>(group);
  const std::size_t houses = group_starts_[index + 1] - group_starts_[index];
  const auto earlier_kinds = std::span(kPanelsOfKind).first(kind);
  return kPanelsOfAHouse * group_starts_[index] +
         houses * std::accumulate(earlier_kinds.begin(), earlier_kinds.end(), std::size_t{0});
}

}  // namespace soi::render::gl
