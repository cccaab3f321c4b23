#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>

#include "render/link_land.h"
#include "render/scene.h"
#include "soi/ambient/ambient.h"

namespace soi::render {

/// Keeps the links of what the player knows. It replays the snapshots' Chronicle, so a jump gives
/// the links, and their times, that stepping would have.
class TownLinks {
 public:
  /// Call it when the catalog has changed.
  void forget() { terrain_ = nullptr; }

  /// Catches up with the scene, and passes any change on. It takes constant time without one.
  void update(const Scene& scene, ambient::Ambient& ambient);

  [[nodiscard]] std::span<const ambient::Link> links() const { return maker_.links(); }

 private:
  struct Departed {
    game::Building building{};
    double at = 0.0;
  };
  void start_over(const Scene& scene);
  void put(const Scene& scene, const game::Building& building);
  void replay(const Scene& scene, const game::Chronicle::Entry& entry);
  void mend(double time);
  void pass_on(const Scene& scene, ambient::Ambient& ambient) const;

  std::shared_ptr<const game::Terrain> terrain_;
  std::uint64_t next_entry_ = 0;
  std::optional<std::uint64_t> digest_;
  game::BuildingTable known_;
  std::map<game::EntityId, Departed> departed_;  ///< Links that were cut may still name them.
  LinkLand land_;
  ambient::LinkMaker maker_;
};

}  // namespace soi::render
