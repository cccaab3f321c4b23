#include "render/ambient/town/walkers.h"

#include <unordered_map>

#include "render/ambient/fixtures/cloth.h"

namespace soi::ambient {

void Walkers::configure(const Content& content) {
  content_ = &content;
  town_.bind(content);
}

void Walkers::set_links(std::span<const Link> links, std::span<const Home> homes,
                        std::span<const Field> fields) {
  Network next;
  next.set(links, homes, fields, town_);
  next.bind(*content_);

  std::unordered_map<std::uint64_t, std::uint32_t> earlier;
  earlier.reserve(town_.ways().size());
  for (std::uint32_t i = 0; i < town_.ways().size(); ++i) earlier[town_.ways()[i].identity] = i;
  std::vector<WayState> states(next.ways().size());
  std::vector<bool> moved(next.ways().size());
  std::vector<std::uint32_t> moved_to(town_.ways().size(), kNone);
  for (std::uint32_t i = 0; i < next.ways().size(); ++i) {
    const Way& way = next.ways()[i];
    const auto found = earlier.find(way.identity);
    if (found == earlier.end()) continue;
    const Way& was = town_.ways()[found->second];
    constexpr float kSameLength = 0.1F;
    if (std::abs(way.length - was.length) > kSameLength) continue;
    moved[i] = way.middle != was.middle ||
               !same_placement(next.building(way.from).placed, town_.building(was.from).placed) ||
               !same_placement(next.building(way.to).placed, town_.building(was.to).placed);
    states[i] = way_states_[found->second];
    moved_to[found->second] = i;
  }
  std::erase_if(out_, [&](std::uint32_t index) {
    Party& party = parties_[index];
    party.way = moved_to[party.way];
    if (party.way == kNone) spare_.push_back(index);
    party.moved = party.way != kNone && (party.moved || moved[party.way]);
    return party.way == kNone;
  });
  in_order_ = false;
  town_ = std::move(next);
  way_states_ = std::move(states);
  district_states_.assign(town_.districts().size(), {});
}

bool Walkers::is_in_view(glm::vec3 middle, float radius) const {
  const glm::vec3 ray = middle - frame_->camera.eye;
  return glm::dot(ray, ray) <= (farthest_ + radius) * (farthest_ + radius) &&
         frame_->sees(middle, radius, false);
}

/// A building that has fallen still has the visitors who had set out.
bool Walkers::is_open(const Way& way) const {
  return way.period > 0.0 && town_.building(way.from).stands &&
         (town_.building(way.to).stands || way.until != kForGood);
}

std::optional<double> Walkers::book(std::uint32_t index, Party& party) {
  const FrameContext& frame = *frame_;
  const Way& way = town_.ways()[index];
  if (way.period <= 0.0) return kNever;
  const Chance chance = chance_at(way, frame.time);
  if (!is_open(way)) return chance.closes;
  if (frame.time < chance.decided) return chance.decided;
  const std::optional<Bid> bid = bid_of(town_, way, chance, frame.day);
  if (!bid) return chance.closes;
  if (frame.time < bid->departs) return bid->departs;
  const TripScene scene = scene_of(index);
  Trip& trip = party.trip;
  if (!wins(town_, way, *bid, frame.day)) return chance.closes;
  float& steepness = way_states_[index].steepness;
  if (steepness < 0.0F) steepness = link_steepness(town_, way, *frame.host);
  if (trip.stage(scene, chance, *bid, steepness) != Reason::Shown) return chance.closes;
  if (frame.time < trip.begin()) return trip.begin();
  if (trip.may_set_out(scene) != Reason::Shown) return chance.closes;
  party.way = index;
  party.closes = chance.closes;
  party.rank = roll(trip.parts()[0].person, "rank");
  party.presence = {};
  party.moved = false;
  return std::nullopt;
}

void Walkers::sleep(std::uint32_t way, double until) {
  way_states_[way].wakes = until;
  way_states_[way].epoch = epoch_;
  const std::span<const District> districts = town_.districts();
  const auto district =
      std::partition_point(districts.begin(), districts.end(),
                           [way](const District& one) { return one.end_way <= way; });
  WayState& state = district_states_[static_cast<std::size_t>(district - districts.begin())];
  state.wakes = std::min(state.wakes, until);
}

/// One whose link has moved, as when the host shifts its origin, is laid out again with its fade.
bool Walkers::keeps_its_booking(Party& party) {
  if (!std::exchange(party.moved, false)) return true;
  const Presence presence = party.presence;
  if (book(party.way, party)) return false;
  party.presence = presence;
  return true;
}

/// Frees the parties that are home again, or whose link has left the view.
void Walkers::send_home() {
  const FrameContext& frame = *frame_;
  std::erase_if(out_, [&](std::uint32_t index) {
    Party& party = parties_[index];
    const Way& way = town_.ways()[party.way];
    if (!frame.cut) {
      const bool over = !keeps_its_booking(party) ||
                        frame.time >= party.trip.begin() + party.trip.seconds() || !is_open(way);
      if (!over && (party.presence.fade.opacity > 0.0F || is_in_view(way.middle, way.radius)))
        return false;
      sleep(party.way, over ? party.closes : frame.time);
    }
    spare_.push_back(index);
    return true;
  });
}

/// Returns how many links may cross the view.
std::size_t Walkers::wake_districts() {
  const FrameContext& frame = *frame_;
  std::size_t near = 0;
  const std::span<const District> districts = town_.districts();
  for (std::size_t i = 0; i < districts.size(); ++i) {
    const District& district = districts[i];
    if (!is_in_view(district.middle, district.radius)) continue;
    near += district.end_way - district.first_way;
    WayState& whole = district_states_[i];
    if (whole.epoch == epoch_ && frame.time < whole.wakes) continue;
    whole = {kNever, epoch_};
    for (std::uint32_t index = district.first_way; index < district.end_way; ++index) {
      WayState& state = way_states_[index];
      const Way& way = town_.ways()[index];
      if (state.epoch != epoch_)
        state = {-kNever, epoch_, state.epoch < ground_epoch_ ? -1.0F : state.steepness};
      if (frame.time >= state.wakes && is_in_view(way.middle, way.radius)) {
        if (spare_.empty()) {
          spare_.push_back(static_cast<std::uint32_t>(parties_.size()));
          parties_.emplace_back();
        }
        const std::optional<double> wakes = book(index, parties_[spare_.back()]);
        state.wakes = wakes.value_or(kNever);
        if (!wakes) {
          out_.push_back(spare_.back());
          spare_.pop_back();
          in_order_ = false;
        }
      }
      whole.wakes = std::min(whole.wakes, state.wakes);
    }
  }
  return near;
}

void Walkers::judge(Party& party, std::span<PeoplePool> pools) {
  const FrameContext& frame = *frame_;
  const Host& host = *frame.host;
  Trip& trip = party.trip;
  Presence& presence = party.presence;
  const TripScene scene = scene_of(party.way);
  trip.heed(scene, presence.fade.opacity > 0.0F);
  const double elapsed = frame.time - trip.begin();
  PeoplePool& pool = pools[trip.program().pool];
  std::optional<Reason> both;
  std::optional<glm::vec3> place;
  for (std::size_t i = 0; i < trip.parts().size(); ++i) {
    Trip::Part& part = trip.parts()[i];
    party.out[i] =
        part.is_out(elapsed) && !(trip.is_host(i) && !town_.building(scene.way->to).stands);
    if (!party.out[i]) continue;
    trip.pose(i, elapsed, scene);
    party.out[i] = !part.figure.beat().hidden;
    if (!party.out[i]) continue;
    ActorRequest& actor = part.figure.actor();
    const glm::vec3 seen_at =
        part.figure.beat().on_porch ? clear_of_porch(actor.position, part.porch) : actor.position;
    const Reason own = person_gate({&actor, trip.parts()[0].style.repertoire->height(), seen_at},
                                   presence, pool, frame, host);
    // A host may still be a long way from the guest.
    party.out[i] = own != Reason::Fogged;
    if (!party.out[i] && trip.is_host(i)) continue;
    both = both ? reason_of_pair(*both, own) : own;
    if (!place) place = actor.position;
    if (part.porch_of && part.figure.beat().on_porch) {
      const float amount = curtain_parting(part.porch.out_of(flattened(actor.position)),
                                           part.porch.depth(), trip.home().nation().knobs.home);
      if (amount > 0.0F) partings_.push_back({*part.porch_of, amount, &presence.fade});
    }
  }
  Reason reason = both.value_or(Reason::Indoors);
  if (reason == Reason::Shown) {
    reason = presence.way(frame, static_cast<std::uint32_t>(party.way), [&] {
      const auto is_known = [&](const Grounds& grounds) {
        return host.building_sight(grounds.id(), grounds.to_world(glm::vec2(0.0F))) !=
               Sight::Unseen;
      };
      return is_known(trip.home()) && is_known(trip.site()) ? Reason::Shown : Reason::Fogged;
    });
  }
  if (hides_at_once(reason)) return presence.hide(reason);
  presence.reason = reason;
  pool.budget.claim(
      {.fade = &presence.fade,
       .owner = scene.way->identity,
       .focus_distance = pool.rank_of(party.rank, glm::distance(*place, frame.camera.focus)),
       .role = Role::Walker,
       .cost = static_cast<std::uint8_t>(trip.parts().size()),
       .in_limits = reason == Reason::Shown});
}

std::size_t Walkers::plan(std::span<PeoplePool> pools) {
  const FrameContext& frame = *frame_;
  frame.output->stats.bad_links = town_.bad_links();
  partings_.clear();
  if (frame.cut) ++epoch_;
  if (frame.forget) ground_epoch_ = epoch_;
  farthest_ = -kMaxLinkLength;
  for (const std::uint8_t pool : content_->visit_pools) {
    const float limit = std::min(pools[pool].farthest,
                                 frame.limit(pools[pool].readable * content_->tallest_visitor));
    if (pools[pool].capacity > 0 && !frame.reduced_motion) farthest_ = std::max(farthest_, limit);
  }
  if (farthest_ <= 0.0F) {
    spare_.insert(spare_.end(), out_.begin(), out_.end());
    out_.clear();
    ++epoch_;
    return 0;
  }
  send_home();
  // About one link in four has someone on it at the busiest hour.
  const std::size_t most = std::max(wake_districts() / 2, parties_.size());
  reserve_at_least(parties_, most);
  reserve_at_least(out_, parties_.capacity());
  reserve_at_least(spare_, parties_.capacity());
  reserve_at_least(partings_, parties_.capacity());
  if (!std::exchange(in_order_, true))
    std::sort(out_.begin(), out_.end(), [this](std::uint32_t a, std::uint32_t b) {
      return parties_[a].way < parties_[b].way;
    });
  for (const std::uint32_t index : out_) judge(parties_[index], pools);
  return 2 * most;
}

void Walkers::submit() const {
  const FrameContext& frame = *frame_;
  for (const std::uint32_t index : out_) {
    const Party& party = parties_[index];
    if (party.presence.fade.opacity <= 0.0F) continue;
    const double elapsed = frame.time - party.trip.begin();
    for (std::size_t i = 0; i < party.trip.parts().size(); ++i) {
      const Trip::Part& part = party.trip.parts()[i];
      const float opacity = party.presence.fade.opacity * part.evasion.flight.veil(elapsed);
      if (party.out[i] && opacity > 0.0F)
        part.figure.submit(elapsed, opacity, party.trip.site(), *frame.host, *frame.output);
    }
  }
}

}  // namespace soi::ambient
