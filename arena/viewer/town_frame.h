#pragma once

// What crosses between the interface's thread and the render thread, by value.

#include <QImage>
#include <QMetaType>
#include <memory>
#include <optional>
#include <vector>

#include "arena/playback/moment.h"
#include "arena/tuning/settings.h"
#include "render/renderer.h"

namespace soi::arena {

/// The style of a building, and where its local units lie in the world.
struct PlacedStyle {
  std::string name{};
  std::string site{};
  bool is_field = false;
  glm::mat4x3 transform{1.0F};
};

/// What a TownView is to draw.
struct TownFrame {
  Moment moment{};
  render::RenderOptions options{};             ///< The view fills in `size`.
  std::shared_ptr<const Settings> settings{};  ///< A new pointer means new settings.

  std::optional<game::EntityId> inspected{};
  double inspected_seconds = 0.0;
  std::optional<glm::vec2> pick{};  ///< From 0 to 1 across the picture, from the top left.
  bool read_back = false;
  glm::ivec2 resolution{0};  ///< The size to plan for, in place of the view's.
  /// Its place in a recording of up to two sides. Only the first is shown.
  std::optional<std::size_t> recorded_side{};
  std::optional<ambient::ActorRequest> followed{};  ///< As last seen.
  std::string sought_routine{};  ///< Its next run at the inspected building is looked for.
};

/// What came of drawing it.
struct TownReadout {
  struct Use {
    std::size_t shown = 0;
    std::uint32_t budget = 0;
    std::uint32_t refused = 0;
  };

  QString error{};  ///< Drawing failed, and nothing else here counts.
  game::SnapshotHandle snapshot{};
  render::View view{};
  Use plumes{};
  Use lights{};
  Use residents{};
  Use workers{};
  Use townsfolk{};
  std::optional<game::EntityId> spill{};
  std::optional<game::EntityId> nap{};
  double ambient_cpu_us = 0.0;
  double frame_ms = 0.0;
  int draw_calls = 0;
  int ambient_draw_calls = 0;

  bool was_pick = false;
  std::optional<game::Building> building{};  ///< The one picked, or else the one inspected.
  ambient::Inspection inspection{};
  QImage picture{};  ///< If it was asked for.
  bool was_recorded = false;
  std::optional<PlacedStyle> style{};             ///< Of `building`.
  std::optional<ambient::ActorRequest> person{};  ///< The one picked, or else followed, if drawn.
  bool was_sought = false;
  std::optional<double> sought_at{};  ///< When to watch that routine from.
};

}  // namespace soi::arena
