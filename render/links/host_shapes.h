#pragma once

// Shapes from a host's space, and links into it.

#include "soi/ambient/link_maker.h"

namespace soi::ambient::links {

[[nodiscard]] inline Footprint from_host(const Footprint& shape, const HostSpace& space) {
  return {space.from_host(shape.center), space.from_host(shape.forward) * space.scale(),
          shape.half_size / space.scale(), shape.radius / space.scale()};
}

[[nodiscard]] inline LinkSite from_host(LinkSite site, const HostSpace& space) {
  for (Footprint& solid : site.solids) solid = from_host(solid, space);
  site.entrance = space.from_host(site.entrance);
  site.outward = space.from_host(site.outward) * space.scale();
  return site;
}

inline void to_host(const std::vector<Link>& own, const HostSpace& space,
                    std::vector<Link>& hosts) {
  hosts = own;
  for (Link& link : hosts) {
    for (glm::vec2& point : link.points) point = space.to_host(point);
    for (float& room : link.room) room *= space.scale();
    link.cut_from *= space.scale();
    link.cut_to *= space.scale();
  }
}

}  // namespace soi::ambient::links
