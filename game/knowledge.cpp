#include "game/knowledge.h"

#include <utility>

namespace soi::game {
namespace {

Building as_last_seen(Building building, const Truth& truth) {
  building.last_seen = truth.day;
  building.production_completion = {};
  CropComponent& crop = building.crop;
  const float growth = crop.growth(truth.time);
  crop = {growth < 1.0F ? 0.0 : crop.ripe_since(), growth, 0.0F, crop.harvests};
  return building;
}

/// Holds every point whose fog cell has its middle in the circle.
Area cells_touched_by(const Circle& circle) {
  return Area::around(circle.center, circle.radius + 1.0F);
}

}  // namespace

Knowledge::Knowledge(const FogSetup& setup, PlayerId player, const Truth& truth)
    : chronicle_(truth.buildings), has_begun_(true), fog_(setup.enabled), player_(player) {
  if (!setup.enabled) return;
  circles_ = setup.visible;
  for (const Circle& circle : setup.explored) fog_.explore(circle);
  for (const Circle& circle : circles_) fog_.reveal(circle);
  truth.buildings.for_each([&](const Building& building) {
    if (const auto sight = sight_of(building)) fog_.reveal(*sight);
  });
  truth.buildings.for_each([&](const Building& building) {
    const Fog fog = fog_over(building);
    if (fog == Fog::Unseen) return;
    known_.put(fog == Fog::Visible ? building : as_last_seen(building, truth));
  });
  chronicle_ = Chronicle(known_);
}

void Knowledge::learn(const Building& building, double time) {
  chronicle_.record(time, known_.find(building.id), &building);
  known_.put(building);
}

void Knowledge::forget(EntityId id, double time) {
  chronicle_.record(time, known_.find(id), nullptr);
  known_.erase(id);
}

void Knowledge::raise_alarm(const Danger& danger, const Truth& truth) {
  unseen_alarms_.push_back(danger);
  hear_alarms(truth.time);
}

void Knowledge::hear_alarms(double time) {
  alarms_ = alarms(time);
  std::erase_if(unseen_alarms_, [&](const Danger& danger) {
    if (danger.spell.until <= time) return true;
    if (!sees(danger.circle.center)) return false;
    alarms_.push_back({danger.circle, {time, danger.spell.until}});
    return true;
  });
}

std::vector<Danger> Knowledge::alarms(double time) const {
  std::vector<Danger> recent = alarms_;
  std::erase_if(recent, [time](const Danger& danger) {
    return danger.spell.until + kAftermathSeconds < time;
  });
  return recent;
}

std::optional<Circle> Knowledge::sight_of(const std::optional<Building>& building) const {
  if (!building || building->owner != player_ || player_ == kNeutralPlayer ||
      building->health <= 0.0F || !building->is_solid()) {
    return std::nullopt;
  }
  return Circle{building->position(), kSightRadius};
}

void Knowledge::notice(const std::optional<Building>& before, const std::optional<Building>& after,
                       const Truth& truth) {
  if (!has_begun_) return;
  if (!fog_.enabled())
    return chronicle_.record(truth.time, before ? &*before : nullptr, after ? &*after : nullptr);
  // The change is seen before the sight that it costs is lost: a player watches his own house fall.
  if (after && sees(*after)) {
    learn(*after, truth.time);
  } else if (before && sees(*before)) {
    forget(before->id, truth.time);
  }

  const std::optional<Circle> lost = sight_of(before);
  const std::optional<Circle> gained = sight_of(after);
  if (lost == gained) return;
  if (gained) fog_.reveal(*gained);
  if (lost) {
    restore_sight(fog_.conceal(*lost), truth);
    catch_up(*lost, truth);
  }
  if (gained) catch_up(*gained, truth);
}

void Knowledge::set_visible_circles(std::vector<Circle> circles, const Truth& truth) {
  if (!fog_.enabled()) return;
  const std::vector<Circle> old_circles = std::exchange(circles_, {});
  for (const Circle& circle : old_circles) restore_sight(fog_.conceal(circle), truth);
  circles_ = std::move(circles);
  for (const Circle& circle : circles_) fog_.reveal(circle);
  for (const Circle& circle : old_circles) catch_up(circle, truth);
  for (const Circle& circle : circles_) catch_up(circle, truth);
}

void Knowledge::restore_sight(const Area& area, const Truth& truth) {
  for (const Circle& circle : circles_) {
    if (cells_touched_by(circle).overlaps(area)) fog_.reveal(circle);
  }
  truth.buildings.for_each_in(area.grown(kSightRadius), [&](const Building& building) {
    if (const auto sight = sight_of(building)) fog_.reveal(*sight);
  });
}

void Knowledge::catch_up(const Circle& circle, const Truth& truth) {
  const Area area = cells_touched_by(circle).grown(truth.buildings.reach());
  std::vector<Building> outdated;
  known_.for_each_in(area, [&](const Building& building) {
    if (building.is_remembered() == sees(building)) outdated.push_back(building);
  });
  for (const Building& building : outdated) {
    if (building.is_remembered()) {
      const Building* real = truth.buildings.find(building.id);
      real != nullptr&& sees(*real) ? learn(*real, truth.time) : forget(building.id, truth.time);
    } else {
      known_.put(as_last_seen(building, truth));
    }
  }
  truth.buildings.for_each_in(area, [&](const Building& building) {
    const Building* known = known_.find(building.id);
    if ((known == nullptr || known->is_remembered()) && sees(building)) learn(building, truth.time);
  });
  if (!unseen_alarms_.empty()) hear_alarms(truth.time);
}

}  // namespace soi::game
