#include "render/ambient/town/absence.h"

namespace soi::ambient {
namespace {

constexpr double kSecondsBetweenLooks = 20.0;
/// More than the longest walk home and back again.
constexpr std::int64_t kLooksRemembered = 16;

double look_phase(EntityId id, const Worker& worker) {
  // Spread evenly, so that the people of one building pass its door one at a time.
  constexpr double kGoldenShare = 0.6180339887;
  const auto building = static_cast<double>(roll(Seed::of(id), "looks up"));
  return static_cast<double>(phase_of(building + kGoldenShare * worker.slot));
}

double time_of_look(std::int64_t look, double phase) {
  return kSecondsBetweenLooks * (static_cast<double>(look) + phase);
}

double time_of_look(std::int64_t look, const Post& post) {
  return time_of_look(look, look_phase(post.grounds->id(), post.job->worker()));
}

std::int64_t oldest_look(double time, double phase) {
  return floor_to_int(time / kSecondsBetweenLooks - phase) - kLooksRemembered;
}

bool is_in_hours(double time, const Program& program, Seed person, const DayClock& day) {
  if (!program.keeps_hours()) return true;
  // Nobody's day begins or ends quite with anyone else's.
  const double hour =
      day.hour_at(time) + static_cast<double>(roll(person, "punctuality", -0.3F, 0.3F));
  return roll(person, "busy") <
         program.busyness(24.0 * static_cast<double>(std::min(phase_of(hour / 24.0), 0.99999F)));
}

bool is_in_hours(double time, const Post& post, const DayClock& day) {
  return is_in_hours(time, post.job->loop_at(time).program(), post.job->worker().seed, day);
}

/// The links on which a field's hand could walk to work, shortest first.
template <class Visit>
void for_each_commute(const Post& post, Visit visit) {
  if (post.job->loop_at(0.0).program().posts.empty()) return;
  const std::optional<std::uint32_t> field = post.town->find(post.grounds->id(), true);
  if (!field) return;
  const std::span<const std::uint32_t> ways = post.town->ways_to(*field);
  for (auto index = ways.rbegin(); index != ways.rend(); ++index) {
    const Way& way = post.town->ways()[*index];
    const SiteKit* home = post.town->building(way.from).kit;
    if (way.length > kLongestCommute) return;
    if (home != nullptr && home->site == "home" && home->layout.door.width > 0.0F &&
        !home->lost.people)
      visit(way);
  }
}

/// Each post has a house of its own among the nearest, where there are enough.
std::uint64_t choose_commute(const Post& post, double time, const Host& host) {
  InplaceVector<std::uint64_t, kPostCount> nearest;
  for_each_commute(post, [&](const Way& way) {
    const TownBuilding& home = post.town->building(way.from);
    if (nearest.size() < kPostCount && way.stands_at(time) && home.stands &&
        host.building_sight(home.placed.id, home.origin()) != Sight::Unseen &&
        home.grounds().is_door_free(host)) {
      nearest.push_back(way.identity);
    }
  });
  return nearest.empty() ? 0 : nearest[post.job->worker().slot % nearest.size()];
}

Beat beat_at_work(const Post& post, double time) {
  Moment moment;
  if (post.detour != nullptr && post.detour->holds(time)) {
    post.detour->find(time, moment);
  } else {
    post.job->find(time, *post.grounds, moment);
  }
  return moment.beat;
}

}  // namespace

/// The person's territory, with the link to work if there is one.
class Absence::Scene {
 public:
  Scene(const Post& post, std::uint64_t commute, double time) : post_(post) {
    const Loop& loop = post.job->loop_at(time);
    territory = {.grounds = post.grounds,
                 .program = &loop.program(),
                 .style = &loop.style(),
                 .seat = post.job->worker().seat};
    if (commute == 0) return;
    for_each_commute(post, [&](const Way& way) {
      if (way.identity != commute) return;
      home_ = post.town->building(way.from).grounds();
      journey_ = {&home_, post.town->points_of(way), roll_keep(post.job->worker().seed, false)};
      territory.town = post.town;
      territory.way = &way;
      territory.journey = &journey_;
    });
  }
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  [[nodiscard]] Lookout lookout(const Frame& frame) const {
    Lookout lookout = Lookout::of(frame, *territory.program, post_.job->worker().seed,
                                  *post_.grounds, post_.radius);
    lookout.journey = territory.journey;
    if (territory.way != nullptr) lookout.cut = territory.way->until;
    return lookout;
  }

  Territory territory;

 private:
  const Post& post_;
  Grounds home_;
  Journey journey_;
};

std::optional<double> asleep_until(const Program& program, const Worker& worker, EntityId building,
                                   const Frame& frame) {
  const double phase = look_phase(building, worker);
  for (std::int64_t look = oldest_look(frame.time, phase);; ++look) {
    const double time = time_of_look(look, phase);
    if (time > frame.time) return time;
    if (is_in_hours(time, program, worker.seed, frame.day)) return std::nullopt;
  }
}

void Absence::forget_old_leg(double time) {
  if (!leg_ || time - leg_->end < kSecondsBetweenLooks * kLooksRemembered) return;
  if (coming_) settles_ = -kNever;
  coming_ = false;
  commute_ = 0;
  leg_.reset();
}

void Absence::look_back(const Post& post, const FrameContext& frame) {
  *this = {};
  look_ = oldest_look(frame.time, look_phase(post.grounds->id(), post.job->worker()));
  heeded_ = time_of_look(look_++, post);
  const bool in_hours = is_in_hours(heeded_, post, frame.day);
  if (in_hours && !Scene(post, 0, heeded_).lookout(frame).keeps_in(heeded_)) return;
  cause_ = in_hours ? Reason::Sheltering : Reason::OutOfHours;
  settles_ = kNever;
}

bool Absence::advance(const Post& post, const FrameContext& frame, const Host& host,
                      bool was_seen) {
  news_ = frame.news;
  const bool keeps_hours = post.job->loop_at(-kMaxTime).program().keeps_hours() ||
                           post.job->loop_at(kMaxTime).program().keeps_hours();
  if (!keeps_hours && frame.alarms.empty() && frame.showers.empty() && is_at_work(frame.time)) {
    heeded_ = -kNever;
    next_ = kNever;
    return false;
  }
  bool changed = heeded_ == -kNever ||
                 frame.time - time_of_look(look_, post) > kSecondsBetweenLooks * kLooksRemembered;
  if (changed) look_back(post, frame);
  const double seen_until = was_seen && !frame.cut ? frame.previous_time : -kNever;
  for (;;) {
    const double looks = time_of_look(look_, post);
    // Danger by the link is no concern of someone who is at work, or at home.
    Call call = Scene(post, commute_, looks).lookout(frame).next_call(heeded_);
    if (commute_ != 0 && call.time >= (coming_ ? settles_ : leg_->end))
      call = Scene(post, 0, looks).lookout(frame).next_call(heeded_);
    const bool is_a_look = looks < call.time;
    if (is_a_look) call = {looks};
    next_ = call.time;
    if (call.time > frame.time) return forget_old_leg(frame.time), changed;

    const double time = std::max({call.time, seen_until, leg_ ? leg_->begin : -kNever});
    const bool in_hours = !is_a_look || is_in_hours(looks, post, frame.day);
    if (is_away(time)) {
      if (is_a_look) cause_ = in_hours ? Reason::Sheltering : Reason::OutOfHours;
      if (is_a_look && in_hours && !Scene(post, 0, looks).lookout(frame).keeps_in(looks)) {
        come(time, post, frame, host);
        changed = true;
      }
    } else if (!is_a_look || (!in_hours && (coming_ || is_at_work(time)))) {
      if (const std::optional<double> busy_until = leave(call, time, post, frame, host)) {
        next_ = *busy_until;
        return changed;
      }
      cause_ = is_a_look ? Reason::OutOfHours : Reason::Sheltering;
      changed = true;
    }
    if (is_a_look) ++look_;
    if (!is_a_look) heeded_ = call.time;
  }
}

std::optional<double> Absence::leave(const Call& call, double time, const Post& post,
                                     const FrameContext& frame, const Host& host) {
  const bool at_work = is_at_work(time);
  Moment moment;
  if (at_work) moment.beat = beat_at_work(post, time);
  if (!at_work) find(time, post, moment);
  double leaves = free_to_leave(moment.beat, time);
  // Someone who is still fading in has to be all there first.
  if (is_coming(time) && leg_->refuge.fades && time < after(leg_->begin, kEntranceFadeSeconds)) {
    const double whole = after(leg_->begin, kEntranceFadeSeconds);
    return whole > frame.time ? whole : leave(call, whole, post, frame, host);
  }
  if (leaves > frame.time) return leaves;

  if (at_work) commute_ = choose_commute(post, leaves, host);
  const Scene scene(post, commute_, leaves);
  const Lookout lookout = scene.lookout(frame);
  const Situation situation{&lookout,   &scene.territory, &host,
                            frame.time, -kNever,          post.job->loop_at(leaves).speed()};
  if (const std::optional<Flight> flight = plan_flight(
          call, moment.beat, leaves, at_work || coming_ ? nullptr : leg_.get(), situation)) {
    leg_.ensure(post.grounds->store()) = *flight;
    coming_ = false;
    settles_ = kNever;
  }
  return std::nullopt;
}

void Absence::come(double time, const Post& post, const FrameContext& frame, const Host& host) {
  commute_ = choose_commute(post, time, host);
  if (Scene(post, commute_, time).lookout(frame).keeps_in(time)) commute_ = 0;
  const Scene scene(post, commute_, time);
  const Lookout lookout = scene.lookout(frame);
  // After an alarm or a shower they are in the hut, which is near enough to be back from at once.
  const Call call{time, cause_ == Reason::Sheltering ? Urgency::Alarm : Urgency::Leisure};
  coming_ = true;
  leg_.ensure(post.grounds->store()) = {.begin = time, .speed = post.job->loop_at(time).speed()};
  double earliest = time;
  post.job->for_each_beat(time, *post.grounds, [&](const Beat& goal) {
    const MotionStyle& style = *scene.territory.style;
    const double deadline = goal.loops() ? goal.end - static_cast<double>(style.settle_seconds())
                                         : goal.begin - static_cast<double>(style.fade_seconds);
    if (goal.moves() || deadline < earliest) return true;
    const Pose there = pose_at(goal, goal.begin);
    leg_->refuge = scene.territory.choose(there, call, nullptr, lookout, host);
    leg_->top_speed = top_speed_on(scene.territory.route(there, leg_->refuge, true),
                                   scene.territory, leg_->refuge, host);
    Unheard unheard;
    const double arrives = play_coming(goal, scene.territory, false, unheard);
    // The next place may be a little nearer.
    constexpr double kNearer = 4.0;
    earliest = std::max(earliest, arrives - kNearer);
    goal_ = 0.5 * (goal.begin + goal.end);
    settles_ = leg_->end = goal.end;
    return arrives > deadline;
  });
}

double Absence::play_coming(const Beat& goal, const Territory& territory, bool joins,
                            BeatSink& sink) const {
  MotionStyle style = *territory.style;
  style.top_speed = leg_->top_speed;
  Pose there = pose_at(goal, goal.begin);
  Waypoints way = territory.route(there, leg_->refuge, true);
  reverse(way);
  const Path path(way.items());
  const bool from_the_sky = leg_->refuge.kind == RefugeKind::Sky;
  Pose start{.point = from_the_sky ? point_in_the_sky(there.point, territory) : way[0].point,
             .yaw = path.stretches().empty() ? goal.yaw : path.stretches().front().yaw,
             .outfit = goal.outfit,
             .doing = goal.doing,
             .on_porch = !leg_->refuge.fades,
             .altitude = there.altitude + (from_the_sky ? kSkyAltitude : 0.0F)};
  if (from_the_sky) {
    start.yaw = yaw_of(there.point - start.point);
    start.clip = *territory.program->wings;
  }
  Mover mover(style, start, leg_->begin, sink);
  const Walk walk{.speed = leg_->speed, .under_way = !leg_->refuge.fades};
  if (from_the_sky) mover.fly(there.point, there.altitude, start.clip, kFlyingSpeed);
  if (!from_the_sky && leg_->refuge.fades) mover.rest(kEntranceFadeSeconds);
  if (!from_the_sky) mover.walk(path, walk);
  mover.approach(goal, walk);
  const double arrives = mover.now();
  if (joins && !goal.loops()) mover.rest(static_cast<float>(goal.begin - arrives));
  if (joins) mover.join(goal);
  return arrives;
}

void Absence::find(double time, const Post& post, Moment& moment) const {
  const Scene scene(post, commute_, leg_->begin);
  MomentFinder finder(time, moment);
  moment.routine = scene.territory.program->id;
  const bool by_the_link = leg_->refuge.kind >= RefugeKind::Home;
  if (by_the_link && scene.territory.journey == nullptr) {
    // The host has taken the link away, and so there is nobody to show.
    return finder.take(
        {.begin = time, .end = leg_->end, .from = post.grounds->entrance().point, .hidden = true});
  }
  if (coming_) {
    Moment goal;
    post.job->find(goal_, *post.grounds, goal);
    play_coming(goal.beat, scene.territory, true, finder);
  } else {
    play_flight(*leg_, scene.territory, finder);
  }
  if (moment.beat.end <= time || moment.beat.end > leg_->end) moment.beat.end = leg_->end;
}

float Absence::veil(double time) const {
  if (!coming_) return leg_->veil(time);
  return leg_->refuge.fades
             ? saturate(static_cast<float>(time - leg_->begin) / kEntranceFadeSeconds)
             : 1.0F;
}

}  // namespace soi::ambient
