#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "render/ground/scatter.h"

namespace soi::render {

/// A function of its key, the terrain and its sites, and of nothing else.
class LandTile final : public GroundTile {
 public:
  LandTile(GroundTileKey key, std::shared_ptr<const game::Terrain> terrain, std::vector<Site> sites)
      : key_(key), terrain_(std::move(terrain)), sites_(std::move(sites)) {}
  LandTile(const LandTile&) = delete;
  LandTile& operator=(const LandTile&) = delete;

  [[nodiscard]] GroundTileKey key() const override { return key_; }
  [[nodiscard]] std::span<const float> heights() const override { return lattice().heights(); }
  [[nodiscard]] const GroundMesh& mesh() const override;
  [[nodiscard]] std::vector<glm::u8vec4> paint() const override;

  [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
  [[nodiscard]] std::span<const Growth> woods() const;  ///< Those that stand in it.
  [[nodiscard]] std::span<const Growth> cover() const;

 private:
  [[nodiscard]] const HeightLattice& lattice() const;
  [[nodiscard]] const Surroundings& surroundings() const;

  GroundTileKey key_;
  std::shared_ptr<const game::Terrain> terrain_;
  std::vector<Site> sites_;
  mutable std::optional<HeightLattice> lattice_;
  mutable std::optional<Surroundings> surroundings_;
  mutable std::optional<GroundMesh> mesh_;
  mutable std::optional<std::vector<Growth>> woods_;
  mutable std::optional<std::vector<Growth>> cover_;
};

}  // namespace soi::render
