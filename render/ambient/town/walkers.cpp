#include "render/ambient/town/walkers.h"

#include <unordered_map>

#include "render/ambient/core/prefetch.h"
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
  std::vector<Slumber> slumbers(next.ways().size());
  std::vector<float> steepness(next.ways().size(), -1.0F);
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
    slumbers[i] = way_slumbers_[found->second];
    steepness[i] = steepness_[found->second];
    moved_to[found->second] = i;
  }

  merge_fresh();
  for (Out& out : out_) {
    out.way = moved_to[out.way];
    if (out.way != kNone && moved[out.way]) out.party->moved = true;
  }
  std::erase_if(out_, [](const Out& out) { return out.way == kNone; });
  std::sort(out_.begin(), out_.end());
  has_new_links_ = true;
  town_ = std::move(next);
  way_slumbers_ = std::move(slumbers);
  steepness_ = std::move(steepness);
  district_slumbers_.assign(town_.districts().size(), {});
}

void Walkers::reserve(std::size_t parties) {
  reserve_at_least(out_, parties);
  reserve_at_least(fresh_, parties);
  reserve_at_least(partings_, parties);
}

inline bool Walkers::is_in_view(glm::vec3 middle, float radius) const {
  const glm::vec3 ray = middle - frame_->camera.eye;
  return glm::dot(ray, ray) <= (farthest_ + radius) * (farthest_ + radius) &&
         frame_->sees(middle, radius, false);
}

inline float Walkers::best_rank(const PeoplePool& pool, float draw, glm::vec3 middle,
                                float radius) const {
  return pool.rank_of(draw, std::max(glm::distance(middle, frame_->camera.focus) - radius, 0.0F));
}

/// A building that has fallen still has the visitors who had set out.
bool Walkers::is_open(const Way& way) const {
  return way.period > 0.0 && town_.building(way.from).stands &&
         (town_.building(way.to).stands || way.until != kForGood);
}

std::optional<Walkers::Slumber> Walkers::book(std::uint32_t index, Kept<Party>& booked,
                                              PeoplePool* townsfolk) {
  const FrameContext& frame = *frame_;
  const Way& way = town_.ways()[index];
  if (way.period <= 0.0) return Slumber{kNever};
  const Chance chance = chance_at(way, frame.time);
  const Slumber until_next{chance.closes};
  if (frame.time < chance.decided) return Slumber{chance.decided};

  const float draw = roll(visitor_of(chance.seed, 0), "rank");
  const auto waits = [&] {
    return townsfolk != nullptr &&
           !townsfolk->horizon.admits(best_rank(*townsfolk, draw, way.middle, way.radius));
  };
  if (content_->visitors_are_townsfolk && waits()) return Slumber{chance.closes, draw};
  const std::optional<Bid> bid =
      is_open(way) ? bid_of(town_, way, chance, frame.day) : std::nullopt;
  if (!bid) return until_next;
  if (frame.time < bid->departs) return Slumber{bid->departs};
  if (bid->program->pool == kTownsfolkPool && waits()) return Slumber{chance.closes, draw};
  if (!wins(town_, way, *bid, frame.day)) return until_next;

  const TripScene scene = scene_of(index);
  Trip trip;
  float& steepness = steepness_[index];
  if (steepness < 0.0F) steepness = link_steepness(town_, way, *frame.host);
  if (trip.stage(scene, chance, *bid, steepness) != Reason::Shown) return until_next;
  if (frame.time < trip.begin()) return Slumber{trip.begin()};
  if (trip.may_set_out(scene) != Reason::Shown) return until_next;
  const float height = trip.parts()[0].style.repertoire->height();
  booked.ensure(frame_->store) = {
      .identity = way.identity,
      .draw = draw,
      .height = height,
      .pool = bid->program->pool,
      .site_stands = town_.building(way.to).stands,
      .trip = std::move(trip),
      .origins = {town_.building(way.from).origin(), town_.building(way.to).origin()},
      .closes = chance.closes};
  return std::nullopt;
}

void Walkers::sleep(std::uint32_t way, const Slumber& slumber) {
  way_slumbers_[way] = {slumber.wakes, slumber.draw, epoch_};
  const std::span<const District> districts = town_.districts();
  const auto district =
      std::partition_point(districts.begin(), districts.end(),
                           [way](const District& one) { return one.end_way <= way; });
  Slumber& whole = district_slumbers_[static_cast<std::size_t>(district - districts.begin())];
  whole.wakes = std::min(whole.wakes, slumber.wakes);
  whole.draw = std::min(whole.draw, slumber.draw);
}

/// One whose link has moved, as when the host shifts its origin, is laid out again with its fade.
bool Walkers::outlasts_new_links(Out& out) {
  const Way& way = town_.ways()[out.way];
  if (!is_open(way)) return false;
  out.party->site_stands = town_.building(way.to).stands;
  if (!out.party->moved) return true;
  const Presence presence = out.party->presence;
  if (book(out.way, out.party, nullptr)) return false;
  out.party->presence = presence;
  return true;
}

/// Not if they are home again, their link has left the view, or they stand no chance of a place.
[[gnu::always_inline]] inline bool Walkers::stays_out(Out& out, const PeoplePool& townsfolk) {
  const bool is_cut_off = has_new_links_ && !outlasts_new_links(out);
  const Party& party = *out.party;
  if (is_cut_off || frame_->time >= party.trip.begin() + party.trip.seconds())
    return sleep(out.way, {party.closes}), false;
  if (party.presence.fade.opacity > 0.0F) return true;

  const Way& way = town_.ways()[out.way];
  if (!is_in_view(way.middle, way.radius)) return sleep(out.way, {frame_->time}), false;
  if (party.pool != kTownsfolkPool ||
      townsfolk.horizon.keeps(party.presence.fade,
                              best_rank(townsfolk, party.draw, way.middle, way.radius))) {
    return true;
  }
  return sleep(out.way, {party.closes, party.draw}), false;
}

[[gnu::noinline]] void Walkers::heed(const Out& out, std::size_t part) const {
  out.party->trip.heed(part, scene_of(out.way), out.party->presence.fade.opacity > 0.0F);
}

[[gnu::always_inline]] inline Reason Walkers::judge_people(const Out& out, const PeoplePool& pool,
                                                           glm::vec3& place) {
  const FrameContext& frame = *frame_;
  const Host& host = *frame.host;
  Party& party = *out.party;
  Trip& trip = party.trip;
  Presence& presence = party.presence;
  const double elapsed = frame.time - trip.begin();
  std::optional<Reason> both;
  for (std::size_t i = 0; i < trip.parts().size(); ++i) {
    Trip::Part& part = trip.parts()[i];
    if (part.evasion.is_due(elapsed, frame)) heed(out, i);
    party.out[i] = part.is_out(elapsed) && (party.site_stands || !trip.is_host(i));
    if (!party.out[i]) continue;
    trip.pose(i, elapsed, frame_->store, host, [&] { return scene_of(out.way); });
    party.out[i] = !part.figure.is_hidden();
    if (!party.out[i]) continue;

    ActorRequest& actor = part.figure.actor();
    const Trip::Doorstep* doorstep = part.doorstep.get();
    const glm::vec3 seen_at =
        doorstep != nullptr ? clear_of_porch(actor.position, doorstep->porch) : actor.position;
    const Reason own = person_gate({&actor, party.height, seen_at}, presence, pool, frame, host);
    // A host may still be a long way from the guest.
    party.out[i] = own != Reason::Fogged;
    if (!party.out[i] && trip.is_host(i)) continue;
    if (!both) place = actor.position;
    both = both ? reason_of_pair(*both, own) : own;
    if (doorstep == nullptr || !doorstep->of) continue;
    const auto nation = static_cast<std::size_t>(trip.parts()[0].figure.actor().nation);
    const float amount =
        curtain_parting(doorstep->porch.out_of(flattened(actor.position)), doorstep->porch.depth(),
                        content_->nations[nation].knobs.home);
    if (amount > 0.0F) partings_.push_back({*doorstep->of, amount, &presence.fade});
  }
  return both.value_or(Reason::Indoors);
}

[[gnu::flatten]] void Walkers::judge(const Out& out, std::span<PeoplePool> pools) {
  const FrameContext& frame = *frame_;
  Party& party = *out.party;
  Presence& presence = party.presence;
  PeoplePool& pool = pools[party.pool];
  glm::vec3 place{0.0F};
  Reason reason = judge_people(out, pool, place);
  if (reason == Reason::Shown) {
    reason = presence.way(frame, out.way, [&] {
      const ActorRequest& lead = party.trip.parts()[0].figure.actor();
      const bool are_known =
          frame.host->building_sight(lead.owner, party.origins[0]) != Sight::Unseen &&
          frame.host->building_sight(lead.to, party.origins[1]) != Sight::Unseen;
      return are_known ? Reason::Shown : Reason::Fogged;
    });
  }
  if (hides_at_once(reason)) return presence.hide(reason);
  presence.reason = reason;
  pool.budget.claim(
      {.fade = &presence.fade,
       .owner = party.identity,
       .focus_distance = pool.rank_of(party.draw, glm::distance(place, frame.camera.focus)),
       .role = Role::Walker,
       .cost = static_cast<std::uint8_t>(party.trip.parts().size()),
       .in_limits = reason == Reason::Shown});
}

/// A party must have arrived before it can tell where its people are.
template <std::size_t kBytesOfPart>
[[gnu::always_inline]] inline void Walkers::fetch_ahead(std::size_t index) const {
  const std::size_t last = out_.size() - 1;
  prefetch<sizeof(Party) / 2>(out_[std::min(index + 2 * kFetchAhead, last)].party.get());
  if (const Party* party = out_[std::min(index + kFetchAhead, last)].party.get()) {
    for (const Trip::Part& part : party->trip.parts()) prefetch<kBytesOfPart>(&part);
  }
}

void Walkers::begin_frame(std::span<PeoplePool> pools) {
  const FrameContext& frame = *frame_;
  frame.output->stats.bad_links = town_.bad_links();
  merge_fresh();
  partings_.clear();
  farthest_ = -kMaxLinkLength;
  for (const std::uint8_t pool : content_->visit_pools) {
    const float limit = std::min(pools[pool].farthest,
                                 frame.limit(pools[pool].readable * content_->tallest_visitor));
    if (pools[pool].capacity > 0 && !frame.reduced_motion) farthest_ = std::max(farthest_, limit);
  }
  if (frame.cut || farthest_ <= 0.0F) {
    out_.clear();
    ++epoch_;
  }
  if (frame.forget) ground_epoch_ = epoch_;

  for (std::size_t i = 0; i < out_.size(); ++i) {
    fetch_ahead<sizeof(Trip::Part) - sizeof(MotionStyle)>(i);
    if (i + kFetchAhead / 2 < out_.size()) {
      const Trip& trip = out_[i + kFetchAhead / 2].party->trip;
      frame.host->expect(flattened(trip.parts()[0].figure.actor().position));
    }
    if (stays_out(out_[i], pools[kTownsfolkPool])) {
      judge(out_[i], pools);
    } else {
      out_[i].party.reset();
    }
  }
  std::erase_if(out_, [](const Out& out) { return !out.party; });
  has_new_links_ = false;
}

void Walkers::wake(const District& district, Slumber& whole, std::span<PeoplePool> pools) {
  const FrameContext& frame = *frame_;
  PeoplePool& townsfolk = pools[kTownsfolkPool];
  const float best_of_place = best_rank(townsfolk, 0.0F, district.middle, district.radius);
  whole = {kNever, kNobodyWaits, epoch_};
  for (std::uint32_t index = district.first_way; index < district.end_way; ++index) {
    Slumber& slumber = way_slumbers_[index];
    if (slumber.epoch != epoch_) {
      if (slumber.epoch < ground_epoch_) steepness_[index] = -1.0F;
      slumber = {-kNever, kNobodyWaits, epoch_};
    }
    const Way& way = town_.ways()[index];
    const bool is_due =
        frame.time >= slumber.wakes ||
        (townsfolk.horizon.admits(best_of_place + townsfolk.rank_of(slumber.draw, 0.0F)) &&
         townsfolk.horizon.admits(best_rank(townsfolk, slumber.draw, way.middle, way.radius)));
    if (is_due && is_in_view(way.middle, way.radius)) {
      Out out{index};
      slumber = book(index, out.party, &townsfolk).value_or(Slumber{kNever});
      slumber.epoch = epoch_;
      if (out.party) judge(fresh_.emplace_back(std::move(out)), pools);
    }
    whole.wakes = std::min(whole.wakes, slumber.wakes);
    whole.draw = std::min(whole.draw, slumber.draw);
  }
}

void Walkers::call_out(std::span<PeoplePool> pools) {
  links_in_view_ = 0;
  if (farthest_ <= 0.0F) return;
  PeoplePool& townsfolk = pools[kTownsfolkPool];
  const std::span<const District> districts = town_.districts();
  for (const Ward& ward : town_.wards()) {
    if (!is_in_view(ward.middle, ward.radius)) continue;
    for (std::size_t i = ward.first_district; i < ward.end_district; ++i) {
      const District& district = districts[i];
      if (!is_in_view(district.middle, district.radius)) continue;
      links_in_view_ += district.end_way - district.first_way;
      Slumber& whole = district_slumbers_[i];
      if (whole.epoch != epoch_ || frame_->time >= whole.wakes ||
          townsfolk.horizon.admits(
              best_rank(townsfolk, whole.draw, district.middle, district.radius)))
        wake(district, whole, pools);
    }
  }
}

/// From the back, in place.
[[gnu::noinline]] void Walkers::merge_fresh() {
  if (fresh_.empty()) return;
  std::sort(fresh_.begin(), fresh_.end());
  std::size_t old = out_.size();
  out_.resize(old + fresh_.size());
  for (std::size_t place = out_.size(); !fresh_.empty();) {
    const bool takes_old = old > 0 && out_[old - 1].way > fresh_.back().way;
    out_[--place] = std::move(takes_old ? out_[--old] : fresh_.back());
    if (!takes_old) fresh_.pop_back();
  }
}

[[gnu::flatten]] void Walkers::submit() {
  const FrameContext& frame = *frame_;
  merge_fresh();
  for (std::size_t index = 0; index < out_.size(); ++index) {
    fetch_ahead<sizeof(Trip::Part) / 2>(index);
    const Party& party = *out_[index].party;
    if (party.presence.fade.opacity <= 0.0F) continue;
    const double elapsed = frame.time - party.trip.begin();
    for (std::size_t i = 0; i < party.trip.parts().size(); ++i) {
      const Trip::Part& part = party.trip.parts()[i];
      const float opacity = party.presence.fade.opacity * part.evasion.veil(elapsed);
      if (party.out[i] && opacity > 0.0F)
        part.figure.submit(elapsed, opacity, party.trip, *frame.host, *frame.output);
    }
  }
}

}  // namespace soi::ambient
