#include "render/ambient/routine/performance.h"

#include <glm/geometric.hpp>
#include <utility>

#include "render/ambient/routine/places.h"

namespace soi::ambient {
namespace {

float whole_cycles(float seconds, float cycle_seconds) {
  return std::max(nearest_whole(std::min(seconds / cycle_seconds, 1e6F)), 1.0F);
}

float cycles_at_least(float cycles) {
  return std::max(static_cast<float>(-floor_to_int(static_cast<double>(-std::min(cycles, 1e6F)))),
                  1.0F);
}

class Performer {
 public:
  Performer(const Cue& cue, Mover& mover)
      : cue_(cue),
        program_(*cue.program),
        mover_(mover),
        style_(mover.style()),
        repertoire_(*style_.repertoire),
        way_(cue, style_),
        seed_(cue.is_companion ? cue.seed.child("companion", 0) : cue.seed),
        loop_(program_.when == Trigger::Loop),
        from_a_door_(!loop_ && !program_.borrows_workers()),
        indoors_(from_a_door_) {}

  Account perform() {
    for (index_ = 0; index_ < cue_.steps.size(); ++index_) {
      const Instruction& step = cue_.steps[index_];
      if (step.go.kind == PlaceKind::Work || mover_.has_said_enough()) break;
      if (step.go) {
        go(step);
      } else if (step.plays()) {
        play(step);
      } else {
        handle(step);
      }
      if (step.spills && cue_.grounds != nullptr) spill();
    }
    if (cue_.steps[0].go.kind == PlaceKind::Lane) face_down_the_lane();
    account_.landing = way_.landing();
    account_.end = mover_.now();
    return account_;
  }

 private:
  /// Each has a salt of its own, so that one more step disturbs only the draws of its kind.
  enum Draw : std::uint8_t { kRest, kWork, kStrokes, kFacing, kWalk, kDrawKinds };

  float draw(Draw kind, Salt salt, FloatRange range) {
    if (cue_.grounds == nullptr) return std::max(range.least, range.most);
    const int repeats = drawn_[kind]++;
    return roll(repeats == 0 ? seed_ : seed_.child("again", repeats), salt, range.least,
                range.most);
  }

  [[nodiscard]] const Instruction* next_step() const {
    if (index_ + 1 < cue_.steps.size()) return &cue_.steps[index_ + 1];
    return loop_ ? cue_.steps.data() : nullptr;
  }

  [[nodiscard]] float fade_of(const Instruction& step) const {
    return step.fade > 0.0F ? step.fade : style_.fade_seconds;
  }

  /// What a timed walk needs before it covers any ground. The step before it gives that time up.
  [[nodiscard]] float lead_in(const Instruction* step) const {
    if (step == nullptr || !step->go || !step->seconds) return 0.0F;
    if (step->go.kind == PlaceKind::Work || step->go.kind == PlaceKind::Partner) return 0.0F;
    return fade_of(*step) + (step->go.kind == PlaceKind::Lane ? 0.0F : style_.settle_seconds());
  }

  std::optional<float> yaw_for(const Instruction& step, FloatRange part = {0.0F, 1.0F}) {
    if (!step.face) return std::nullopt;
    float degrees = step.face.kind == PlaceKind::Crop ? 90.0F : 0.0F;
    if (step.degrees) {
      const float share = draw(kFacing, loop_ ? Salt("tilt") : Salt("facing"), part);
      degrees = mix(step.degrees->least, step.degrees->most, share);
    }
    along_lane_ = step.face.kind == PlaceKind::Lane && !step.degrees;
    return way_.yaw(step.face, degrees, mover_.pose());
  }

  /// Once the crop is being reaped, its tool stands in for the other in every step.
  [[nodiscard]] Outfit in_season(Outfit prop) const {
    if (mover_.now() < cue_.reaps_from + kSameMoment) return prop;
    for (const Instruction& step : cue_.steps) {
      if (step.ripe_hold != Outfit::Plain && step.hold == prop) return step.ripe_hold;
    }
    return prop;
  }

  void go(const Instruction& step) {
    const bool last = from_a_door_ && index_ + 1 == cue_.steps.size();
    const bool first = from_a_door_ && !std::exchange(set_out_, true);
    indoors_ = false;
    Walk walk{.speed = step.speed > 0.0F ? step.speed : cue_.speed,
              .gait = step.clip,
              .doing = step.doing,
              .fade_seconds = step.fade,
              .runs = step.speed > kBriskestWalk && program_.when != Trigger::Gag};
    if (step.go.kind == PlaceKind::Lane) {
      walk.speed = std::min(walk.speed, cue_.lane->top_speed);
      mover_.walk(cue_.lane->path, walk);
      return;
    }
    mover_.set_doing(step.doing.value_or(mover_.pose().doing));
    if (step.seconds) walk.seconds = std::max(draw(kWalk, "walk", *step.seconds), 0.1F);
    if (cue_.grounds == nullptr) {
      mover_.take_posture(Posture::Standing);
      return mover_.rest(walk.seconds.value_or(0.0F) + (first ? 0.0F : lead_in(&step)));
    }
    if (cue_.stays_put) return;
    if (step.go.kind == PlaceKind::Partner) return go_to_partner(step, walk);
    const bool aloft = mover_.pose().altitude > 0.0F && program_.cast[0].flies;
    if (step.flies || (aloft && step.go.kind == PlaceKind::Spot)) return fly(step);
    if (cue_.journey != nullptr) return go_on_a_visit(step, walk, first, last);

    const bool door = cue_.grounds->has_door();
    if (first && !door) mover_.rest(kEntranceFadeSeconds);
    walk.under_way = first && door;
    walk.runs_on = last && door;
    walk.turns_first = step.seconds.has_value();
    Path path = way_.path(step, mover_.pose(), first, last);
    if (!walk.seconds && step.speed <= 0.0F) account_.walked += path.length();
    run_into_a_fall(path, walk);
    account_.leaves = mover_.walk(path, walk);
    if (const std::optional<float> perch = way_.perch(step)) mover_.perch_at(*perch);
    arrive(step);
    if (last && !door) mover_.rest(kEntranceFadeSeconds);
  }

  void arrive(const Instruction& step) {
    if (account_.goal) account_.moves_on = std::min(account_.moves_on, mover_.now());
    if (!account_.goal) {
      account_.goal = mover_.pose().point;
      account_.arrives = mover_.now();
    }
    const std::optional<float> look = way_.look(step, mover_.pose());
    const Instruction* next = next_step();
    if (look && next != nullptr && !next->go && !next->face) mover_.turn_to(*look);
  }

  void fly(const Instruction& step) {
    constexpr float kUsualFlight = 2.6F;
    const auto [point, altitude] = way_.landing_place(step);
    mover_.fly(point, altitude, *program_.wings, step.speed > 0.0F ? step.speed : kUsualFlight);
    arrive(step);
  }

  void go_on_a_visit(const Instruction& step, Walk walk, bool first, bool last) {
    const bool goes_in = step.go.kind == PlaceKind::Inside;
    const bool comes_out = mover_.pose().hidden;
    if (goes_in && comes_out) return void(indoors_ = true);
    if (first || last) {
      const Walk& travel = cue_.travels[first ? 0 : 1];
      walk = {travel.speed, travel.seconds, travel.gait ? travel.gait : gait_on_the_road(),
              walk.doing};
      walk.runs = travel.runs;
    }
    walk.under_way = first || comes_out;
    walk.runs_on = last || goes_in;
    mover_.set_hidden(false);
    const Path path = way_.path_of_a_visit(step, mover_.pose(), first, last);
    if (first || last) account_.travelled[first ? 0 : 1] = path.length();
    account_.leaves = mover_.walk(path, walk);
    arrive(step);
    if (!goes_in) return;
    indoors_ = true;
    mover_.set_hidden(true);
    mover_.rest(0.0F);
  }

  /// The first walk's gait holds for the way home too.
  [[nodiscard]] std::optional<Clip> gait_on_the_road() const {
    return std::find_if(cue_.steps.begin(), cue_.steps.end(),
                        [](const Instruction& step) { return bool(step.go); })
        ->clip;
  }

  /// In a gag, a trip comes at full speed, and the last of the way is covered in falling.
  void run_into_a_fall(Path& path, Walk& walk) {
    const Instruction* next = next_step();
    if (program_.when != Trigger::Gag || next == nullptr || next->go || next->clip != Clip::Trip ||
        next->face || !walk.seconds || repertoire_[Clip::Trip].clip != Clip::Trip) {
      return;
    }
    const float half = 0.5F * (next->seconds ? std::min(next->seconds->least, next->seconds->most)
                                             : repertoire_[Clip::Trip].seconds);
    float slide = std::min(path.length() / (*walk.seconds + half), style_.top_speed) * half;
    if (!path.stretches().empty() && path.stretches().back().on_porch) {
      constexpr float kRoomToFall = 0.3F;
      const Porch& porch = cue_.grounds->porch();
      slide =
          std::min(slide, porch.out_of(path.stretches().back().to) - porch.reach() - kRoomToFall);
    }
    slide_ = path.shorten(slide);
    path.footfall = path.length();
    walk.runs_on = true;
  }

  /// As near as the time allows.
  void go_to_partner(const Instruction& step, Walk walk) {
    const glm::vec2 from = mover_.pose().point;
    const float distance = glm::distance(from, cue_.partner);
    const float walking =
        static_cast<float>(after(cue_.called, walk.seconds.value_or(0.0F)) - mover_.now()) -
        style_.settle_seconds() - fade_of(step) - style_.ramp_seconds;
    const float length = std::min(distance - std::max(step.distance, 0.6F),
                                  walking * std::min(walk.speed, style_.top_speed));
    if (length <= 0.5F * style_.stride(Clip::Walk)) return;
    walk.seconds.reset();
    mover_.walk(Path(from, from + (cue_.partner - from) * (length / distance)), walk);
  }

  void handle(const Instruction& step) {
    mover_.set_doing(step.doing.value_or(mover_.pose().doing));
    const Outfit outfit =
        repertoire_.exchanged(mover_.pose().outfit, in_season(step.drop), in_season(step.hold));
    if (indoors_) return mover_.wear(outfit);
    const std::optional<float> yaw = yaw_for(step);
    mover_.exchange(
        outfit, yaw,
        step.seconds ? std::optional(draw(kWork, "bundle", *step.seconds)) : std::nullopt);
  }

  void spill() {
    const Pose& pose = mover_.pose();
    const float reach = cue_.grounds->nation().knobs.home.broth_throw * style_.scale;
    if (account_.puddle.spilt != kNever) return;
    account_.puddle = {mover_.now(), pose.point, pose.point + heading(pose.yaw) * reach, pose.yaw};
  }

  void face_down_the_lane() {
    mover_.take_posture(Posture::Standing);
    if (!along_lane_) mover_.turn_to(cue_.lane->yaw);
  }

  [[nodiscard]] float tempo(Seed seed, Salt salt) const {
    return 1.0F + program_.tempo * (cue_.grounds == nullptr ? 1.0F : roll(seed, salt, -1.0F, 1.0F));
  }

  /// The seconds of one cycle at this person's own pace.
  [[nodiscard]] float cycle_of(const Instruction& step, const Move& move) const {
    if (step.resumes_work) return cue_.work.cycle_seconds;
    if (step.stroke > 0.0F)
      return step.stroke * move.relative_length * tempo(cue_.person, "tending");
    if (move.kind == ClipKind::Rest) return move.seconds * style_.breath;
    return move.loops() && program_.when != Trigger::Gag ? move.seconds * tempo(cue_.seed, "tempo")
                                                         : move.seconds;
  }

  [[nodiscard]] float cycles_in(float seconds, const Instruction& step, const Move& move) const {
    const float cycle = cycle_of(step, move);
    if (move.kind != ClipKind::Stroke)
      return seconds * (step.rate > 0.0F ? step.rate : 1.0F) / cycle;
    return step.rate > 0.0F ? cycles_at_least(seconds * step.rate / cycle)
                            : whole_cycles(seconds, cycle);
  }

  /// Any less would rush the clip into a twitch. Gags are played as they are timed.
  [[nodiscard]] float least_seconds(const Instruction& step, const Move& move) const {
    const bool whole = move.kind == ClipKind::Stroke || move.kind == ClipKind::Once;
    return std::max({whole && program_.when != Trigger::Gag ? 0.5F * move.seconds : 0.0F,
                     fade_of(step), step.face ? style_.settle_seconds() : 0.0F});
  }

  /// The least for a bout of a step with `every`, its turn included.
  [[nodiscard]] float least_bout(const Instruction& step, const Move& move) const {
    const float other = step.then ? least_seconds(step, repertoire_[*step.then]) : 0.0F;
    return std::max(least_seconds(step, move), other) +
           (step.face ? style_.settle_seconds() : 0.0F);
  }

  float seconds_for(const Instruction& step, const Move& move) {
    const float least = step.every > 0.0F ? least_bout(step, move) * (step.then ? 2.0F : 1.0F)
                                          : least_seconds(step, move);
    if (step.seconds) {
      const bool rests = move.kind == ClipKind::Rest;
      const float seconds =
          draw(rests ? kRest : kWork, rests ? Salt("breather") : Salt("bundle"), *step.seconds);
      return std::max(seconds - lead_in(next_step()), least);
    }
    const float once = move.step_seconds / (step.rate > 0.0F ? step.rate : 1.0F);
    if (move.loops() && cue_.fills_until) {
      return std::max(static_cast<float>(*cue_.fills_until - mover_.now()), least);
    }
    if (!move.loops() || !cue_.spare_seconds) return std::max(once, least);
    constexpr float kShortestStay = 1.15F;
    ++account_.fillers;
    const bool fitted = program_.when == Trigger::Outing || program_.when == Trigger::Visit;
    return std::max(fitted ? kShortestStay : once, least) + *cue_.spare_seconds;
  }

  void play(const Instruction& step) {
    const Move& move = repertoire_[step.resumes_work ? cue_.work.clip : *step.clip];
    // Rising belongs to what was done on the ground.
    if (mover_.pose().posture != move.posture) mover_.take_posture(Posture::Standing);
    mover_.set_doing(step.doing.value_or(mover_.pose().doing));
    Action action{.clip = move.clip,
                  .hold = in_season(step.hold),
                  .drop = in_season(step.drop),
                  .fade_seconds = step.fade,
                  .slide = std::exchange(slide_, 0.0F),
                  .raises_dust = step.raises_dust};
    if (step.every > 0.0F && move.loops()) return play_bouts(step, move, action);
    action.yaw = yaw_for(step);
    if (step.strokes) return play_strokes(step, move, action);
    action.seconds = seconds_for(step, move);
    action.cycles = cycles_in(action.seconds, step, move);
    if (loop_ && (move.clip == Clip::Idle || (style_.animal && move.kind == ClipKind::Loop)))
      action.phase = roll(cue_.seed, "breath");
    mover_.play(action);
  }

  void play_bouts(const Instruction& step, const Move& move, Action action) {
    mover_.take_posture(move.posture);
    float seconds = seconds_for(step, move);
    const double end = after(mover_.now(), seconds);
    const bool first = account_.bouts.begin == kNever;
    if (first) account_.bouts = {mover_.now(), end};
    const TimeSpan& partners = cue_.partners_bouts;
    const bool keeps_time = first && partners.begin >= after(mover_.now(), style_.fade_seconds) &&
                            after(partners.end, style_.fade_seconds) <= end &&
                            partners.end >= after(partners.begin, 2.0F * least_bout(step, move));
    if (keeps_time) {
      mover_.rest(static_cast<float>(partners.begin - mover_.now()));
      seconds = static_cast<float>(partners.end - partners.begin);
    }

    constexpr float kMostBouts = 64.0F;
    const float most = std::clamp(seconds / least_bout(step, move) + 1e-3F, 1.0F, kMostBouts);
    const int bouts = static_cast<int>(
        std::min(std::max(whole_cycles(seconds, step.every), step.then ? 2.0F : 1.0F), most));
    action.seconds =
        seconds / static_cast<float>(bouts) - (step.face ? style_.settle_seconds() : 0.0F);
    const Outfit drop = std::exchange(action.drop, Outfit::Plain);
    for (int bout = 0; bout < bouts; ++bout) {
      // From one end of the range to the other, so that each bout faces somewhere new.
      const FloatRange part = bout % 2 == 0 ? FloatRange{0.7F, 1.0F} : FloatRange{0.0F, 0.3F};
      if (const std::optional<float> yaw = yaw_for(step, part)) mover_.turn_to(*yaw);
      const Move& own = step.then && bout % 2 == 1 ? repertoire_[*step.then] : move;
      action.clip = own.clip;
      action.cycles = cycles_in(action.seconds, step, own);
      if (own.kind == ClipKind::Loop) {
        action.cycles /= roll(cue_.seed.child("speech", bout), "pace", 0.85F, 1.15F);
      }
      if (bout + 1 == bouts) action.drop = drop;
      mover_.play(action);
      action.hold = Outfit::Plain;
    }
    if (keeps_time) mover_.rest(static_cast<float>(end - after(partners.begin, seconds)));
  }

  void play_strokes(const Instruction& step, const Move& move, Action action) {
    const auto [fewest, most] = std::minmax(step.strokes->least, step.strokes->most);
    const float drawn = draw(kStrokes, "strokes", {fewest, most + 1.0F});
    const float stroke = std::max(cycle_of(step, move) / (step.rate > 0.0F ? step.rate : 1.0F),
                                  std::min(0.25F * move.seconds, 0.5F));
    // However it is tuned, a bout of a loop leaves time to be joined part way, and to change tools.
    const float settle = style_.settle_seconds();
    const float needed = step.ripe_clip
                             ? std::max(style_.exchange_seconds() + settle, 3.0F * settle)
                         : loop_ ? 3.0F * settle
                                 : 0.0F;
    action.cycles = std::max(static_cast<float>(static_cast<int>(std::min(drawn, most))),
                             cycles_at_least(needed / stroke));
    action.seconds = action.cycles * stroke;
    if (step.ripe_clip) return play_through_ripening(step, action);
    mover_.play(action);
  }

  /// The bout lasts as long on either crop, so ripening moves nobody.
  void play_through_ripening(const Instruction& step, Action action) {
    mover_.wear(repertoire_.exchanged(mover_.pose().outfit, Outfit::Plain, action.hold));
    const Outfit drop = std::exchange(action.drop, Outfit::Plain);
    action.hold = Outfit::Plain;
    const double end = after(mover_.now(), action.seconds);
    if (cue_.reaps_from > mover_.now() + kSameMoment) {
      Action growing = action;
      growing.ripens = true;
      // The last step must end a pass as the next one expects to find it.
      const bool looks_up =
          cue_.leaves_off > mover_.now() && cue_.leaves_off < end && &step != &cue_.steps.back();
      if (const double stops = looks_up ? cue_.leaves_off : cue_.reaps_from;
          stops < end - kSameMoment) {
        growing.seconds = static_cast<float>(stops - mover_.now());
        growing.cycles *= growing.seconds / action.seconds;
      }
      mover_.play(growing);
      if (looks_up) {
        const auto seconds = static_cast<float>(end - mover_.now());
        mover_.play({Clip::LookAround, seconds, seconds / repertoire_[Clip::LookAround].seconds});
      }
      action.yaw.reset();
    }
    if (cue_.reaps_from < end - kSameMoment) {
      if (cue_.reaps_from > mover_.now() - kSameMoment && step.ripe_hold != Outfit::Plain) {
        mover_.exchange(repertoire_.exchanged(mover_.pose().outfit, step.hold, step.ripe_hold),
                        std::exchange(action.yaw, std::nullopt));
      }
      const Move& ripe = repertoire_[*step.ripe_clip];
      const float stroke =
          step.ripe_stroke > 0.0F ? step.ripe_stroke * ripe.relative_length : ripe.seconds;
      action.clip = ripe.clip;
      action.seconds = static_cast<float>(end - mover_.now());
      action.cycles = whole_cycles(action.seconds, stroke * tempo(cue_.person, "reaping"));
      mover_.play(action);
    }
    mover_.wear(repertoire_.exchanged(mover_.pose().outfit, in_season(drop), Outfit::Plain));
  }

  const Cue& cue_;
  const Program& program_;
  Mover& mover_;
  const MotionStyle& style_;
  const Repertoire& repertoire_;
  Wayfinder way_;
  Seed seed_;
  Account account_;
  std::array<int, kDrawKinds> drawn_{};
  std::size_t index_ = 0;
  float slide_ = 0.0F;  ///< What the last walk left for the fall that follows it.
  bool loop_;
  bool from_a_door_;
  bool indoors_;  ///< Still out of sight, where props need no gesture.
  bool set_out_ = false;
  bool along_lane_ = true;
};

}  // namespace

Pose pose_at_entrance(const Grounds& grounds, const Program& program) {
  const Stand entrance = grounds.entrance();
  return {.point = entrance.point,
          .yaw = yaw_of(grounds.porch().outward()),
          .clip = entrance.on_porch ? Clip::Walk : Clip::Idle,
          .doing = program.doing,
          .on_porch = entrance.on_porch};
}

Account perform(const Cue& cue, Mover& mover) {
  return Performer(cue, mover).perform();
}

}  // namespace soi::ambient
