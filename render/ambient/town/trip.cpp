#include "render/ambient/town/trip.h"

#include "render/ambient/routine/surveys.h"

namespace soi::ambient {
namespace {

/// A walker's slot is the first of these plus the link's number, and a companion's the second.
constexpr std::array<std::uint8_t, 2> kWalkerSlots{128, 128 + kMaxLinksFromOneBuilding};

/// Surveys the beats at the two buildings. The link's own slope is known already.
class EndsSurvey final : public BeatSink {
 public:
  EndsSurvey(const Grounds& site, const Journey& journey, const Host& host)
      : survey(site, &host), journey_(&journey) {}

  void take(const Beat& beat) override {
    const auto is_on_link = [&](glm::vec2 point) {
      const OnLink near = journey_->nearest(point);
      return near.distance <= near.room + 0.05F;
    };
    if (!beat.moves() || beat.bend != 0.0F) return;
    if (beat.on_porch || !is_on_link(beat.from) || !is_on_link(point_along(beat, 1.0F)))
      survey.take(beat);
  }

  Survey survey;

 private:
  const Journey* journey_;
};

}  // namespace

float link_steepness(const Network& town, const Way& way, const Host& host) {
  float steepness = 0.0F;
  const std::span<const LinkPoint> points = town.points_of(way);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const float room = std::max(points[i - 1].room, points[i].room);
    steepness = std::max(
        steepness, steepness_along(host, points[i - 1].point, points[i].point, room, way.middle.y));
  }
  return steepness;
}

Journey Trip::journey_of(std::size_t part, const TripScene& scene) const {
  const float keep = roll_keep(seed_, pair_ && !program_->met);
  return {&scene.home, scene.town->points_of(*scene.way), keep,
          part > 0 ? program_->abreast : 0.0F};
}

Territory Trip::territory_of(std::size_t part, const TripScene& scene,
                             const Journey& journey) const {
  return {.grounds = &scene.site,
          .program = program_,
          .style = &parts_[part].style,
          .seat = seat_,
          .door_stands = scene.town->building(scene.way->to).stands,
          .town = scene.town,
          .way = scene.way,
          .journey = is_host(part) ? nullptr : &journey};
}

Lookout Trip::lookout_of(std::size_t part, const TripScene& scene, const Journey& journey) const {
  const TownBuilding& site = scene.town->building(scene.way->to);
  Lookout lookout = Lookout::of(*scene.frame, *program_, seed_, scene.site,
                                site.kit->local_roam * largest_scale(site.placed.transform));
  lookout.origin = begin_;
  lookout.lag = part > 0 ? kCompanionsLag : 0.0F;
  lookout.minds_rain = !hurried_;
  lookout.journey = &journey;
  lookout.cut = scene.way->until;
  return lookout;
}

Account Trip::play(std::size_t part, const TripScene& scene, BeatSink& sink) const {
  const Part& own = parts_[part];
  const Journey journey = journey_of(part, scene);
  Mover mover(own.style, pose_at_entrance(is_host(part) ? scene.site : scene.home, *program_),
              own.begin, sink);
  return perform({.program = program_,
                  .steps = part == 0 ? program_->steps : program_->companion,
                  .grounds = &scene.site,
                  .seed = seed_,
                  .person = visitor_of(seed_, part),
                  .is_companion = part > 0,
                  .speed = speed_,
                  .spare_seconds = own.spare_seconds,
                  .partners_bouts = part > 0 ? bouts_ : TimeSpan{},
                  .partner = part > 0 ? seat_point_ : beside_.value_or(seat_point_),
                  .lead_scale = parts_[0].style.scale,
                  .seat = seat_,
                  .beside = part > 0 ? beside_ : std::nullopt,
                  .journey = is_host(part) ? nullptr : &journey,
                  .travels = {travel(part, 0), travel(part, 1)}},
                 mover);
}

bool Trip::find_room_for_two(const TripScene& scene) {
  const Place seat = program_->seat();
  if (seat.kind == PlaceKind::Inside) return true;
  const TownBuilding& site = scene.town->building(scene.way->to);
  if (program_->met && (!scene.site.has_door() || !site.nation->plays(program_->id))) return false;
  const MotionStyle style = scene.home.nation().style_of({}, *program_, 1);
  const float gap = program_->met  ? scene.home.nation().knobs.home.talk_distance
                    : style.animal ? 0.25F + 0.75F * style.repertoire->height() * style.scale
                                   : 0.42F;
  if (seat.kind == PlaceKind::Spot) {
    beside_ = scene.site.beside(*scene.site.layout().find(seat.spot, *program_, seat_), gap,
                                program_->met);
  } else {
    const Journey journey = journey_of(0, scene);
    beside_ =
        program_->met
            ? seat_point_ +
                  level_direction(raised(scene.site.porch().at(0.0F, 0.0F) - seat_point_)) * gap
            : journey.at(std::max(journey.length() - gap, 0.0F));
  }
  return beside_.has_value();
}

void Trip::cast(const TripScene& scene, const Bid& bid) {
  make_exactly(parts_, pair_ ? 2 : 1, scene.home.store());
  const std::uint8_t number = scene.town->number_of(*scene.way, bid.departs);
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    Part& part = parts_[i] = {};
    const Grounds& lives_at = is_host(i) ? scene.site : scene.home;
    const Seed person = visitor_of(seed_, i);
    part.style = lives_at.nation().style_of(person, *program_, i);
    part.style.breath = roll_breath(person, "breath", *program_);

    // One host may still be going in as the next comes out.
    const auto hosts_slot = static_cast<std::uint8_t>(255 - (2 * seat_ + (bid.window & 1)) % 32);
    ActorRequest actor =
        is_host(i) ? scene.site.person(person, part.style, Role::Local, hosts_slot)
                   : scene.home.person(person, part.style, Role::Walker,
                                       static_cast<std::uint8_t>(kWalkerSlots[i] + number));
    if (!is_host(i)) actor.to = scene.site.id();
    part.figure.cast(actor);
  }
}

void Trip::set_pace(float top_speed) {
  speed_ = std::min(roll(seed_, "pace", program_->pace.least, program_->pace.most), top_speed);
  for (Part& part : parts_) part.style.top_speed = top_speed;
  // In a doorway, two cannot walk abreast.
  constexpr float kLeastGap = 0.42F;
  if (pair_) parts_[1].begin = static_cast<double>(std::max(program_->gap, kLeastGap / speed_));
}

Walk Trip::travel(std::size_t part, std::size_t leg) const {
  Walk walk{.speed = speed_};
  if (hurried_) {
    const Move& run = (*parts_[0].style.repertoire)[program_->run];
    walk = {.speed = std::max(0.8F * run.stride / run.seconds, speed_),
            .gait = program_->run,
            .runs = true};
  }
  if (const float seconds = parts_[part].travel_seconds[leg]; seconds > 0.0F)
    walk.seconds = seconds;
  return walk;
}

float Trip::survey(const TripScene& scene, Accounts& accounts) const {
  const Journey journey = journey_of(0, scene);
  EndsSurvey ends(scene.site, journey, *scene.host);
  for (std::size_t i = 0; i < parts_.size(); ++i) accounts[i] = play(i, scene, ends);
  return std::max(ends.survey.steepness(scene.home.porch()),
                  scene.site.has_door() ? ends.survey.steepness(scene.site.porch()) : 0.0F);
}

void Trip::fill_the_stay(const TripScene& scene, Accounts& accounts) {
  Unheard unheard;
  const auto leave_at = [&](std::size_t part, double time) {
    // More bouts may end facing another way, and so need a turn more or less.
    for (int tries = 0; tries < 2 && accounts[part].fillers > 0; ++tries) {
      const auto more = static_cast<float>(time - accounts[part].leaves) /
                        static_cast<float>(accounts[part].fillers);
      if (std::abs(more) < 0.01F) break;
      parts_[part].spare_seconds = std::max(parts_[part].spare_seconds + more, 0.0F);
      accounts[part] = play(part, scene, unheard);
    }
    parts_[part].end = accounts[part].end;
  };
  Part& companion = parts_.back();
  double lag = 0.0;
  if (pair_ && is_host(1)) {
    // The guest has a moment to call at the door.
    companion.begin =
        std::max(accounts[0].arrives + 1.5 - (accounts[1].arrives - companion.begin), 0.0);
  } else if (pair_) {
    // A companion who stands nearer to the way out lets the lead go by.
    lag =
        after(companion.begin, glm::distance(beside_.value_or(seat_point_), seat_point_) / speed_);
    for (std::size_t leg = 0; leg < 2; ++leg) {
      companion.travel_seconds[leg] =
          accounts[0].travelled[leg] / travel(0, leg).speed + 0.5F * companion.style.ramp_seconds;
    }
  }
  if (pair_) accounts[1] = play(1, scene, unheard);

  const FloatRange stay = program_->seconds.value_or(kUsualStay);
  leave_at(0, std::max(after(accounts[0].arrives, roll(seed_, "stay", stay.least, stay.most)),
                       pair_ ? accounts[1].leaves - lag : 0.0));
  if (!pair_) return;
  bouts_ = accounts[0].bouts;
  leave_at(1, accounts[0].leaves + lag);
}

Reason Trip::obstacle(const TripScene& scene) const {
  const Host& host = *scene.host;
  if (!scene.home.is_door_free(host)) return Reason::DoorBlocked;
  const Place seat = program_->seat();
  if ((seat.kind == PlaceKind::Inside || (pair_ && is_host(1)) ||
       scene.site.porch().carries(seat_point_)) &&
      !scene.site.is_door_free(host))
    return Reason::DoorBlocked;
  if (seat.kind != PlaceKind::Spot) return Reason::Shown;
  if (host.path_blocked(scene.site.id(), seat_point_, beside_.value_or(seat_point_), kBodyRadius))
    return Reason::WayBlocked;
  // Across a narrow lane, two houses may have one place for their guests.
  constexpr float kNeighbourhood = 8.0F;
  bool taken = false;
  scene.town->for_each_near(seat_point_, kNeighbourhood, [&](const TownBuilding& other) {
    if (other.kit == nullptr || other.is_field || other.placed.id >= scene.site.id()) return;
    for (const ReservedSpot& spot : other.kit->reserved) {
      taken = taken || (spot.when == Trigger::Visit &&
                        (spot.holds(seat_point_, other.placed.transform) ||
                         (beside_ && spot.holds(*beside_, other.placed.transform))));
    }
  });
  return taken ? Reason::SpotTaken : Reason::Shown;
}

Reason Trip::stage(const TripScene& scene, const Chance& chance, const Bid& bid, float steepness) {
  const TownBuilding& site = scene.town->building(scene.way->to);
  site_height_ = scene.site.soil().fallback_ground;
  field_.reset();
  if (site.is_field) field_.emplace(scene.site.store(), scene.site);
  program_ = bid.program;
  seed_ = chance.seed;
  seat_ = bid.seat;
  bouts_ = {};
  beside_.reset();
  hurried_ = is_raining(*scene.frame, bid.departs);
  if (hurried_ && roll(seed_, "hardiness") >= program_->in_rain) return Reason::Sheltering;
  const Place seat = program_->seat();
  seat_point_ = seat.kind == PlaceKind::Spot
                    ? scene.site.spot(*scene.site.layout().find(seat.spot, *program_, seat_)).point
                    : scene.town->points_of(*scene.way).back().point;
  pair_ = false;
  if (roll(seed_, "companion") < program_->company) {
    pair_ = find_room_for_two(scene);
    if (!pair_ && program_->company >= 1.0F) return Reason::SpotTaken;
  }
  if (const Reason reason = obstacle(scene); reason != Reason::Shown) return reason;
  cast(scene, bid);

  Accounts accounts;
  set_pace(kBriskestWalk);
  steepness = std::max(survey(scene, accounts), steepness);
  if (steepness > kSteepestGround) return Reason::TooSteep;
  const float level_speed = travel(0, 0).speed;
  set_pace(speed_on_slope(kBriskestWalk, steepness));
  Unheard unheard;
  // Only a walk that was held to its top speed takes another time.
  if (steepness > 0.3F || level_speed > 1.0F) {
    for (std::size_t i = 0; i < parts_.size(); ++i) accounts[i] = play(i, scene, unheard);
  }
  fill_the_stay(scene, accounts);

  const Account& last = accounts[parts_.size() - 1];
  const double arrives = std::min(accounts[0].arrives, last.arrives);
  const double leaves = std::max(accounts[0].leaves, last.leaves);
  const VisitKit& visit = *bid.visit;
  const double slack = static_cast<double>(visit.window - kChangeOver) - (leaves - arrives);
  const bool has_its_turn =
      !visit.shares_a_spot ||
      leaves - accounts[0].moves_on + 1.0 <= static_cast<double>(visit.window) / visit.seats;
  if (slack < 0.0 || !has_its_turn) return Reason::NoTime;
  const double early = visit.shares_a_spot ? 1.0 : static_cast<double>(roll(seed_, "early"));
  begin_ = visit.seats == 0 ? bid.departs : bid.opens + slack * early - arrives;
  return begin_ < bid.departs || begin_ + seconds() > chance.closes - 0.5 ? Reason::TooSteep
                                                                          : Reason::Shown;
}

Reason Trip::may_set_out(const TripScene& scene) const {
  if (!scene.way->stands_at(begin_)) return Reason::WayBlocked;
  if (!program_->may_start(begin_, scene.frame->day)) return Reason::OutOfHours;
  const Journey journey = journey_of(0, scene);
  return lookout_of(0, scene, journey).forbids_start(0.0) ? Reason::Sheltering : Reason::Shown;
}

void Trip::heed(std::size_t part, const TripScene& scene, bool was_seen) {
  const FrameContext& frame = *scene.frame;
  Part& own = parts_[part];
  const Journey journey = journey_of(part, scene);
  const Lookout lookout = lookout_of(part, scene, journey);
  const Territory territory = territory_of(part, scene, journey);
  const Situation situation{&lookout,
                            &territory,
                            scene.host,
                            frame.time - begin_,
                            was_seen && !frame.cut ? frame.previous_time - begin_ : -kNever,
                            speed_};
  if (own.evasion.heed(situation, own.begin, own.end, frame.news,
                       [&](BeatSink& sink) { play(part, scene, sink); })) {
    own.figure.forget_beat();
  }
}

void Trip::find(std::size_t part, double elapsed, const TripScene& scene, Moment& moment) {
  Part& own = parts_[part];
  const Flight* flight = own.evasion.flight.get();
  MomentFinder finder(elapsed, moment);
  if (flight != nullptr) {
    const Journey journey = journey_of(part, scene);
    play_flight(*flight, territory_of(part, scene, journey), finder);
  } else {
    play(part, scene, finder);
  }
  moment.routine = program_->id;
  if (!moment.beat.on_porch) return own.doorstep.reset();

  const Porch& home = scene.home.porch();
  const Porch& of_an_end =
      scene.site.has_door() ? nearer_porch(moment.beat, home, scene.site.porch()) : home;
  Doorstep& doorstep = own.doorstep.ensure(scene.home.store());
  doorstep = {flight != nullptr ? flight->porch_for(moment.beat, of_an_end) : of_an_end};
  if (doorstep.porch.at(0.0F, 0.0F) == of_an_end.at(0.0F, 0.0F))
    doorstep.of = (&of_an_end == &home ? scene.home : scene.site).id();
}

}  // namespace soi::ambient
