#pragma once

#include "render/ambient/routine/program.h"

namespace soi::ambient {

/// What a style of either kind has for routines, in its local units.
struct Layout {
  Layout() = default;
  /// The styles have been mended. A field's must outlive this.
  explicit Layout(const HomeStyle& style);
  explicit Layout(const FieldStyle& style);

  const FieldStyle* field = nullptr;
  Doorway door{};  ///< With a width of 0, people fade in and out before it instead.
  Doorway hut{};   ///< On a field with the spots "hut" and "hut_via".
  glm::vec2 walls_min{0.0F};
  glm::vec2 walls_max{0.0F};
  /// Otherwise they are a guess, and any spot is trusted to be outside.
  bool walls_stated = false;
  bool has_vias = false;
  bool has_a_bed = false;
  std::vector<glm::vec2>
      door_vias{};  ///< The nearest is passed by whoever has no via of their own.
  std::vector<NamedPoint> spots{};

  /// The style's spot of that name, or else the program's. Of a family it is one seat, counted
  /// round. Null if there is none.
  [[nodiscard]] const NamedPoint* find(std::uint64_t spot, const Program& program,
                                       std::size_t seat = 0) const;
  /// How many spots go by that name.
  [[nodiscard]] std::size_t seats(std::uint64_t spot, const Program& program) const;
};

}  // namespace soi::ambient
