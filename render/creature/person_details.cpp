#include "render/creature/person_details.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace soi::render {
namespace {

/// A person is known by a seed. A prop on the ground has none, and is known by where it lies.
std::uint32_t identity_of(const ActorInstance& actor) {
  if (actor.shapes[static_cast<std::size_t>(Socket::Body)] != 0) return actor.seed;
  return std::bit_cast<std::uint32_t>(actor.position.x) * 0x9e3779b1U +
         std::bit_cast<std::uint32_t>(actor.position.z);
}

}  // namespace

inline std::size_t PersonDetails::place_of(std::uint32_t identity) const {
  const std::size_t mask = shown_.size() - 1;
  std::size_t place = (identity * 0x9e3779b97f4a7c15ULL >> 32U) & mask;
  while (shown_[place].identity != identity && shown_[place].frame != 0) place = (place + 1) & mask;
  return place;
}

void PersonDetails::make_room(std::size_t people) {
  staying_.clear();
  for (std::size_t i = 0; i < shown_.size(); ++i) {
    if (shown_[i].frame == frame_ && frame_ != 0) staying_.emplace_back(shown_[i], done_[i]);
  }
  constexpr std::size_t kPlacesEach = 4;
  const std::size_t places = std::bit_ceil(kPlacesEach * std::max(people, staying_.size()) + 1);
  shown_.assign(std::max(places, shown_.size()), {});
  done_.resize(shown_.size());
  staying_.reserve(shown_.size() / kPlacesEach);
  frame_ = 1;
  taken_ = staying_.size();
  for (const auto& [shown, done] : staying_) {
    const std::size_t place = place_of(shown.identity);
    shown_[place] = {shown.identity, frame_, shown.detail, shown.earlier};
    done_[place] = done;
  }
}

[[gnu::always_inline]] inline bool PersonDetails::follow(ActorInstance& person, std::uint8_t wanted,
                                                         float progress) {
  const std::uint32_t identity = identity_of(person);
  const std::size_t place = place_of(identity);
  Shown& shown = shown_[place];
  if (shown.frame == frame_) return true;  // Someone else has this seed.
  if (shown.frame == 0) ++taken_;
  if (shown.frame + 1 != frame_ || progress >= 1.0F) shown = {identity, 0, wanted, wanted};
  shown.frame = frame_;
  if (shown.earlier == shown.detail) {
    if (shown.detail == wanted) return true;
    shown.detail = wanted;
    done_[place] = 0.0F;
  }

  const float done = done_[place] = std::min(done_[place] + progress, 1.0F);
  if (done >= 1.0F) shown.earlier = shown.detail;
  person.coverage = done - 1.0F;
  if (done < 1.0F) copies_.push_back({person, shown.earlier});
  person.coverage = done;
  if (shown.detail != wanted) copies_.push_back({person, shown.detail});
  return shown.detail == wanted;
}

void PersonDetails::dissolve(ActorPlan& plan, float progress) {
  std::size_t people = 0;
  for (const std::vector<ActorInstance>& instances : plan.instances) people += instances.size();
  if (2 * (taken_ + people / 2) >= shown_.size() || 4 * people >= shown_.size() ||
      frame_ == std::numeric_limits<std::uint16_t>::max()) {
    make_room(people);
  }
  ++frame_;

  copies_.clear();
  for (std::size_t wanted = 0; wanted < plan.instances.size(); ++wanted) {
    std::vector<ActorInstance>& instances = plan.instances[wanted];
    auto kept = instances.begin();
    for (ActorInstance& person : instances) {
      if (!follow(person, static_cast<std::uint8_t>(wanted), progress)) continue;
      if (&*kept != &person) *kept = person;
      ++kept;
    }
    instances.erase(kept, instances.end());
  }
  for (const Copy& copy : copies_) plan.instances[copy.detail].push_back(copy.instance);
  plan.dissolves = !copies_.empty();
}

}  // namespace soi::render
