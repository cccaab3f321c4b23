#pragma once

// From the bends that a search finds to the points and room of a Link.

#include <optional>
#include <vector>

#include "render/links/way_search.h"

namespace soi::ambient::links {

/// Where a way to or from the site meets the rest of the land: its entrance, or a point straight
/// out from there that is clear of its own solids. Nothing if something else stands there.
[[nodiscard]] std::optional<glm::vec2> doorway_of(const LinkSite& site, const Land& land);

/// `way` runs from the doorway of one site to that of the other.
[[nodiscard]] Link link_along(const std::vector<Bend>& way, const LinkSite& from,
                              const LinkSite& to, const Land& land);

/// The stretch of a link, in world units along it, on which a walker could now touch something
/// within `changed`.
[[nodiscard]] std::optional<glm::vec2> blocked_stretch(const Link& link, const Bounds& changed,
                                                       const Land& land);

}  // namespace soi::ambient::links
