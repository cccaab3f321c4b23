#pragma once

// Makes Links for a host that has no navigation of its own. Link SoiAmbient::packs.
//
//   LinkMaker maker;
//   maker.add_road({from, to, 3.0F});
//   for (const auto& building : known) maker.put_site(site_of(building));
//   maker.mend(kAlways);
//   ...
//   maker.remove_site(id);
//   if (maker.mend(now)) ambient.set_links(maker.links(), homes, fields);
//
// Tell it only what the player knows. Points are world (x, z), and lengths are world units. The
// same calls in the same order give the same links.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "soi/ambient/input.h"
#include "soi/ambient/space.h"

namespace soi::ambient {

inline constexpr std::size_t kMaxLinksFromASite = 12;  ///< Those that are cut do not count.
inline constexpr float kLinkReach = 60.0F;  ///< No link strays further from its first point.
/// A way keeps this far from everything where it can, and never comes nearer than the next.
inline constexpr float kLinkClearance = 0.65F;
inline constexpr float kLeastLinkClearance = 0.3F;
/// Link::room leaves this much for the walker's body.
inline constexpr float kWalkerHalfWidth = 0.2F;
/// A shape that is longer or wider, further out than the next, or not finite is refused.
inline constexpr float kLargestLinkShape = 2000.0F;
inline constexpr float kFurthestLinkShape = 200'000.0F;

/// Ground that nobody walks on: a turned rectangle, and all within `radius` of it.
struct Footprint {
  glm::vec2 center{0.0F};
  glm::vec2 forward{0.0F, 1.0F};  ///< Unit vector along its own z.
  glm::vec2 half_size{0.0F};      ///< Along its own x and z.
  float radius = 0.0F;

  /// A trunk or a pond.
  [[nodiscard]] static Footprint disc(glm::vec2 center, float radius);
  /// A fence or a stretch of river, with round ends.
  [[nodiscard]] static Footprint strip(glm::vec2 from, glm::vec2 to, float width);

  /// To its edge, from a point or a straight walk. It is 0 or less where they touch it.
  [[nodiscard]] float distance_to(glm::vec2 point) const;
  [[nodiscard]] float distance_to(glm::vec2 from, glm::vec2 to) const;

  bool operator==(const Footprint&) const = default;
};

/// One straight stretch of a road or a bridge.
struct Roadway {
  glm::vec2 from{0.0F};
  glm::vec2 to{0.0F};
  float width = 3.0F;
  /// It carries people over water, and is entered only at its ends. Those must be on land.
  bool is_bridge = false;
};

struct Barrier {
  Footprint footprint{};
  bool is_water = false;  ///< Then a bridge crosses it.
};

/// A building.
struct LinkSite {
  EntityId id = 0;
  std::string kind = "home";        ///< A HomeStyle::site, or "farm".
  std::vector<Footprint> solids{};  ///< One for a house, and two for a gate.
  glm::vec2 entrance{0.0F};         ///< Where its links end. It may be within its own solids.
  glm::vec2 outward{0.0F, 1.0F};    ///< Unit vector: the way that one leaves the entrance.
  bool sends = true;                ///< Its people go out. A farm's do not.
  bool receives = true;             ///< A ruin or a wall does neither, and is only in the way.
  std::int32_t side = 0;            ///< Sites are linked if it is the same, or 0 for either.

  bool operator==(const LinkSite&) const = default;
};

/// A building as it is passed to Ambient::update(), for a maker in Catalog::space. Its solid is the
/// style's plot, or else its size and steps. One of an unknown style has none, and neither sends
/// nor receives.
[[nodiscard]] LinkSite link_site_of(const Home& home, const Catalog& catalog);

/// For a site with solids of the host's own: sets `entrance` and `outward` from the style's spot
/// "entrance", or else this far past its steps. Both are in the library's space.
void place_entrance(LinkSite& site, const glm::mat4x3& transform, const HomeStyle& style);
inline constexpr float kEntrancePastTheSteps = 0.9F;

/// Where people want to go. Distances are straight, from entrance to entrance.
struct LinkWish {
  std::string kind{};
  std::uint32_t count = 1;
  float reach = 45.0F;  ///< At most kLinkReach.
  float ideal = 0.0F;   ///< Those nearest to this distance are chosen.
};

/// A well, marketplace, temple, bakery, smithy and barracks within 45, and two farms and two homes
/// within 30.
[[nodiscard]] std::vector<LinkWish> standard_link_wishes();

/// Use it from one thread at a time. Changes cost little until mend() is called.
class LinkMaker {
 public:
  /// Earlier wishes are met first. Links that are left go to the nearest site of each other kind.
  explicit LinkMaker(std::vector<LinkWish> wishes = standard_link_wishes());
  /// For a host whose shapes and links are in that space. Wishes and the constants above stay in
  /// the library's units.
  explicit LinkMaker(const HostSpace& space, std::vector<LinkWish> wishes = standard_link_wishes());
  /// `other` may then only be assigned to or destroyed.
  LinkMaker(LinkMaker&& other) noexcept;
  LinkMaker& operator=(LinkMaker&& other) noexcept;
  ~LinkMaker();

  /// Adds it, or replaces the one with its id. Returns false, and changes nothing, if it is
  /// refused.
  bool put_site(const LinkSite& site);
  void remove_site(EntityId id);

  /// Each returns a handle for remove(), or nothing if the shape is refused. A handle that has been
  /// removed may be given out again.
  enum class Handle : std::uint32_t {};
  std::optional<Handle> add_barrier(const Barrier& barrier);
  std::optional<Handle> add_road(const Roadway& road);
  void remove(Handle handle);

  /// Brings the links near every change up to date, as of `time`, which must not go back. A link
  /// that is blocked, or whose `to` is gone, gets its `until` and is dropped by a mend
  /// kCutLinkSeconds later. Any other stays as it is. Returns whether links() changed.
  bool mend(double time);

  /// They hold until the next call that is not const.
  [[nodiscard]] std::span<const Link> links() const;

  /// How many steps all searches for ways have taken: a measure of cost that needs no clock.
  [[nodiscard]] std::uint64_t search_steps() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace soi::ambient
