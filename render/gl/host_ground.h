#pragma once

#include <glm/geometric.hpp>
#include <glm/mat3x2.hpp>
#include <glm/mat4x4.hpp>
#include <vector>

#include "soi/ambient/output.h"

namespace soi::render::gl {

/// Level points and heights, between the library's space and the way that a host states them.
class HostGround {
 public:
  explicit HostGround(const glm::mat4& to_host);

  [[nodiscard]] float height_at(glm::vec2 point, const ambient::Host& host) const {
    return (host.ground_height(level_[0] * point.x + level_[1] * point.y + level_[2]) - zero_) /
           unit_;
  }
  /// A wind keeps its length.
  [[nodiscard]] glm::vec2 wind(glm::vec2 hosts) const;

 private:
  glm::mat3x2 level_{1.0F};
  float zero_ = 0.0F;
  float unit_ = 1.0F;
};

/// Lays decals on a host's ground. Each is tilted to the ground at its rim, and lifted clear of the
/// ground's bulge. For one that has not moved, the host is asked again every 32nd frame.
class DecalLayer {
 public:
  /// Fills `slopes` with one for each decal, and takes `on_ground` away. A decal on ground that is
  /// not finite gets no size. `afresh` asks about all of them.
  void lay(std::vector<ambient::Decal>& decals, std::vector<glm::vec2>& slopes,
           const HostGround& ground, const ambient::Host& host, bool afresh);

 private:
  struct Laid {
    ambient::EntityId owner = 0;
    glm::vec3 place_and_radius{0.0F};
    glm::vec3 slope_and_height{0.0F};
  };

  std::vector<Laid> laid_;
  std::vector<Laid> last_;
  std::size_t frame_ = 0;
};

}  // namespace soi::render::gl
