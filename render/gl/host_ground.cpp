#include "render/gl/host_ground.h"

#include <algorithm>
#include <cmath>

namespace soi::render::gl {
namespace {

glm::vec3 slope_and_height_under(const ambient::Decal& decal, const HostGround& ground,
                                 const ambient::Host& host) {
  const float reach = 0.7F * decal.radius;
  const auto height = [&](float x, float z) {
    return ground.height_at({decal.center.x + x * reach, decal.center.z + z * reach}, host);
  };
  const glm::vec2 ahead{height(1.0F, 0.0F), height(0.0F, 1.0F)};
  const glm::vec2 behind{height(-1.0F, 0.0F), height(0.0F, -1.0F)};
  const glm::vec2 middle = (ahead + behind) / 2.0F;
  return {(ahead - behind) / (2.0F * reach), std::max({height(0.0F, 0.0F), middle.x, middle.y})};
}

}  // namespace

HostGround::HostGround(const glm::mat4& to_host) {
  const int up = std::abs(to_host[1].z) > std::abs(to_host[1].y) ? 2 : 1;
  const auto level = [&](int column) {
    return glm::vec2(to_host[column].x, to_host[column][3 - up]);
  };
  level_ = {level(0), level(2), level(3)};
  zero_ = to_host[3][up];
  unit_ = to_host[1][up];
}

glm::vec2 HostGround::wind(glm::vec2 hosts) const {
  const glm::vec2 wind{glm::dot(glm::normalize(level_[0]), hosts),
                       glm::dot(glm::normalize(level_[1]), hosts)};
  const float strength = glm::length(wind);
  constexpr float kStrongest = 3.0F;
  if (!std::isfinite(strength)) return glm::vec2(0.0F);
  return strength > kStrongest ? wind * (kStrongest / strength) : wind;
}

// Houses come in order of id, unless the host submits them in one of its own. Then fewer are found.
void DecalLayer::lay(std::vector<ambient::Decal>& decals, std::vector<glm::vec2>& slopes,
                     const HostGround& ground, const ambient::Host& host, bool afresh) {
  constexpr std::size_t kFramesBetweenAskings = 32;
  last_.swap(laid_);
  if (afresh) last_.clear();
  laid_.resize(decals.size());
  slopes.assign(decals.size(), glm::vec2(0.0F));
  ++frame_;

  auto known = last_.cbegin();
  auto next = laid_.begin();
  for (std::size_t i = 0; i < decals.size(); ++i) {
    ambient::Decal& decal = decals[i];
    if (!decal.on_ground) continue;
    decal.on_ground = false;
    while (known != last_.end() && known->owner < decal.owner) ++known;
    const glm::vec3 place{decal.center.x, decal.center.z, decal.radius};
    const bool holds = known != last_.end() && known->place_and_radius == place &&
                       (decal.owner + frame_) % kFramesBetweenAskings != 0;
    const glm::vec3 lie =
        holds ? known->slope_and_height : slope_and_height_under(decal, ground, host);
    *next++ = {decal.owner, place, lie};
    if (std::isfinite(lie.x + lie.y + lie.z)) {
      slopes[i] = lie;
      decal.center.y = lie.z;
    } else {
      decal.radius = 0.0F;
    }
  }
  laid_.erase(next, laid_.end());
}

}  // namespace soi::render::gl
