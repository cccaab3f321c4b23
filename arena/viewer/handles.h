#pragma once

#include <optional>
#include <vector>

#include "arena/viewer/lens.h"
#include "arena/viewer/live_tuning.h"
#include "arena/viewer/roofs.h"

namespace soi::arena {

/// The anchors and spots of the selected building's style, to be dragged in the view.
class Handles {
 public:
  struct Handle {
    QString name{};
    QStringList path{};
    glm::vec3 local{0.0F};
    bool is_level = false;  ///< Its key holds only x and z.
    bool on_ground = false;
    float limit = 0.0F;  ///< Of each number, either way.
  };

  /// `tuning` has a history, and outlives this.
  explicit Handles(LiveTuning& tuning) : tuning_(&tuning) {}

  /// Lists those of this building, or none.
  void take(const std::optional<PlacedStyle>& placed);

  [[nodiscard]] const std::vector<Handle>& all() const { return handles_; }
  /// The one that is held, or else under the pointer.
  [[nodiscard]] std::optional<std::size_t> lit() const { return lit_; }
  [[nodiscard]] glm::vec3 world_of(const Handle& handle, const Lens& lens) const;

  void hover(const Lens& lens, QPointF pixel);
  /// Whether there was one to take hold of.
  bool press(const Lens& lens, QPointF pixel);
  /// On the level, a chimney over the roofs; or else up and down.
  void drag(const Lens& lens, QPointF pixel, bool upright);
  void release();

 private:
  struct Grip {
    Handle handle{};  ///< Where the pointer has it, before rounding.
    QPointF pixel{};
    Roofs roofs{};  ///< For a chimney.
    std::optional<float> above_roof{};
  };

  template <class Style>
  void list(const Style& style, const QStringList& own, const QStringList& base,
            const std::string& site);

  LiveTuning* tuning_;
  PlacedStyle placed_;
  std::vector<Handle> handles_;
  std::optional<std::size_t> lit_;
  std::optional<Grip> grip_;
};

}  // namespace soi::arena
