#include "render/creature/person_details.h"

#include <algorithm>
#include <bit>

namespace soi::render {
namespace {

/// A person is known by a seed. A prop on the ground has none, and is known by where it lies.
std::uint64_t identity_of(const ActorInstance& actor) {
  if (actor.shapes[static_cast<std::size_t>(Socket::Body)] != 0) return actor.seed;
  return ~std::bit_cast<std::uint64_t>(std::array{actor.position.x, actor.position.z});
}

}  // namespace

void PersonDetails::dissolve(ActorPlan& plan, float progress) {
  ++frame_;
  if (progress >= 1.0F) shown_.clear();
  submitted_.swap(plan.instances);
  for (std::vector<ActorInstance>& instances : plan.instances) instances.clear();

  for (std::size_t wanted = 0; wanted < submitted_.size(); ++wanted) {
    for (const ActorInstance& person : submitted_[wanted]) {
      const auto add = [&](std::size_t detail, float coverage) {
        plan.instances[detail].emplace_back(person).coverage = coverage;
      };
      Shown& shown = shown_.try_emplace(identity_of(person), Shown{wanted}).first->second;
      if (shown.frame == frame_) {  // Someone else has this seed.
        add(wanted, 1.0F);
        continue;
      }
      if (shown.done >= 1.0F && shown.detail != wanted) shown = {wanted, shown.detail, 0.0F};
      shown.frame = frame_;
      shown.done = std::min(shown.done + progress, 1.0F);
      add(shown.detail, shown.done);
      if (shown.done < 1.0F) add(shown.earlier, shown.done - 1.0F);
    }
  }
  std::erase_if(shown_, [&](const auto& entry) { return entry.second.frame != frame_; });
}

}  // namespace soi::render
