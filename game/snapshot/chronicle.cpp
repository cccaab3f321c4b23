#include "game/snapshot/chronicle.h"

#include "game/snapshot/digest.h"

namespace soi::game {
namespace {

std::uint64_t standing_of(const Building* building) {
  if (building == nullptr) return 0;
  return Digest()
      .add(building->placement.position, building->placement.forward, building->type)
      .add(building->owner, building->nation, building->state, building->is_ruin())
      .add(building->design ? building->design->place + 1 : 0)
      .add(building->footprint().min, building->footprint().max)
      .value();
}

}  // namespace

void Chronicle::record(double time, const Building* before, const Building* after) {
  if (standing_of(before) == standing_of(after)) return;
  Entry entry{time, (after != nullptr ? after : before)->id};
  if (after != nullptr) entry.building = *after;
  entry.digest =
      Digest().add(digest_before(end_).value_or(0), time, entry.id, standing_of(after)).value();
  entries_.edit(end_++) = std::move(entry);
  if (end_ - begin_ <= kMostEntries) return;

  const Entry& oldest = at(begin_);
  oldest.building ? first_.put(*oldest.building) : first_.erase(oldest.id);
  folded_digest_ = oldest.digest;
  entries_.erase(begin_++);
}

std::optional<std::uint64_t> Chronicle::digest_before(std::uint64_t number) const {
  if (number < begin_ || number > end_) return std::nullopt;
  return number == begin_ ? folded_digest_ : at(number - 1).digest;
}

}  // namespace soi::game
