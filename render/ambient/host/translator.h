#pragma once

// Brings what a host says of its world into the library's space.

#include <vector>

#include "soi/ambient/input.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

/// Asks a host in its own space.
class TranslatedHost final : public Host {
 public:
  TranslatedHost() = default;
  /// `host` must outlive this.
  TranslatedHost(const Host& host, const HostSpace& space) : host_(&host), space_(space) {}

  [[nodiscard]] float ground_height(glm::vec2 point) const override {
    return host_->ground_height(space_.to_host(point)) / space_.scale();
  }
  [[nodiscard]] Sight sight(glm::vec2 point) const override {
    return host_->sight(space_.to_host(point));
  }
  [[nodiscard]] bool path_blocked(EntityId owner, glm::vec2 from, glm::vec2 to,
                                  float radius) const override {
    return host_->path_blocked(owner, space_.to_host(from), space_.to_host(to),
                               radius * space_.scale());
  }
  [[nodiscard]] bool lens_occluded(glm::vec3 head) const override {
    return host_->lens_occluded(space_.to_host(head));
  }
  [[nodiscard]] Sight building_sight(EntityId id, glm::vec2 origin) const override {
    return host_->building_sight(id, space_.to_host(origin));
  }
  void expect(glm::vec2 point) const override { host_->expect(space_.to_host(point)); }

 private:
  const Host* host_ = nullptr;
  HostSpace space_{};
};

/// What each call returns holds until its next. In the library's own space it copies nothing.
class Translator {
 public:
  /// A space that validate() finds fault with is taken for the library's own.
  void configure(const HostSpace& space);
  [[nodiscard]] const HostSpace& space() const { return space_; }

  [[nodiscard]] const Frame& of(const Frame& frame);
  [[nodiscard]] const Host& of(const Host& host);
  template <class Building>
  [[nodiscard]] std::span<const Building> of(std::span<const Building> buildings,
                                             std::vector<Building>& room) const {
    if (is_native_) return buildings;
    room.assign(buildings.begin(), buildings.end());
    for (Building& building : room) building.transform = space_.from_host(building.transform);
    return room;
  }
  [[nodiscard]] std::span<const Link> of(std::span<const Link> links,
                                         std::vector<Link>& room) const;

  /// Calls `inspect(building, host)` in the library's space, and gives its guides in the host's.
  template <class Building, class Inspect>
  [[nodiscard]] Inspection inspect(Building building, const Host& host, Inspect inspect) const {
    if (is_native_) return inspect(building, host);
    building.transform = space_.from_host(building.transform);
    Inspection inspection = inspect(building, TranslatedHost(host, space_));
    for (Inspection::Guide& guide : inspection.guides) {
      for (glm::vec3& point : guide.points) point = space_.to_host(point);
    }
    return inspection;
  }

 private:
  HostSpace space_{};
  bool is_native_ = true;
  Frame frame_{};
  TranslatedHost host_;
  std::vector<Alarm> alarms_;
};

[[nodiscard]] inline bool is_sound(const HostSpace& space) {
  return space.units_per_metre >= 1e-4F && space.units_per_metre <= 1e4F && space.up <= UpAxis::Z;
}

}  // namespace soi::ambient
