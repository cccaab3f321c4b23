// A gag that borrows two of a field's workers, such as the nap.

#include "render/ambient/site/gag.h"

namespace soi::ambient {
namespace {

class FieldGag final : public Gag {
 public:
  FieldGag(const Program& program, double length, int crop_stages)
      : Gag(program, length), crop_stages_(crop_stages) {
    // A step may need a rise, a turn, a step-off and a walk round two corners, and so may the way
    // back.
    constexpr std::size_t kMostBeatsInAStep = 16;
    const std::size_t steps = std::max(program.steps.size(), program.companion.size()) + 2;
    for (Detour& detour : detours_) {
      for (Track& track : detour.tracks) {
        track.beats.reserve(kMostBeatsInAStep * steps);
        track.routine = program.id;
      }
    }
  }

  void call_off(People& people, const FrameContext& frame) override {
    Detour* detour = people.gag == this ? detour_of(people.grounds.id()) : nullptr;
    if (detour == nullptr) return;
    if (holder() == detour->owner) release();
    call_off_detour(*cast_of(people), frame.time, *frame.host, detour->tracks);
    lend(people, detour, frame);
  }

  [[nodiscard]] std::optional<double> first_start(const People& people,
                                                  const GagWindow& window) const override {
    const std::optional<DetourCast> cast = cast_of(people);
    if (!cast) return std::nullopt;
    const auto start = first_detour_start(*cast, window.opens, window.closes, rules().length);
    return start ? std::optional(start->time) : std::nullopt;
  }

  [[nodiscard]] Reason obstacle(const People& people, std::span<const PeoplePool> /*pools*/,
                                const FrameContext& frame, const Host& /*host*/) const override {
    Reason first = Reason::Shown;
    for (const std::uint8_t post : program().posts) {
      const Stayer* stayer = people.at_post(post);
      first = most_basic(first, stayer == nullptr ? Reason::Absent : stayer->presence.finding());
      if (stayer != nullptr && !stayer->absence.is_at_work(frame.time))
        first = most_basic(first, Reason::Indoors);
    }
    return first;
  }

  bool rehearse(const People& people, const Host& /*host*/,
                std::optional<Run>& /*run*/) const override {
    return cast_of(people).has_value();
  }

 private:
  struct Detour {
    std::optional<EntityId> owner{};
    int crop_stage = 0;
    glm::mat4x3 transform{1.0F};  ///< The field's, for which the tracks were written.
    DetourTracks tracks{};
  };

  [[nodiscard]] std::optional<DetourCast> cast_of(const People& people) const {
    const Stayer* first = people.at_post(program().posts[0]);
    const Stayer* second = people.at_post(program().posts[1]);
    if (first == nullptr || second == nullptr) return std::nullopt;
    return DetourCast{&people.grounds.nation().program(program().id),
                      {&first->job, &second->job},
                      &people.grounds};
  }

  [[nodiscard]] bool has_cast(const People& people) const override {
    return cast_of(people).has_value();
  }

  /// The stage of the crop that the player sees.
  [[nodiscard]] int stage_of(const People& people) const {
    return static_cast<int>(saturate(people.growth) * static_cast<float>(crop_stages_ - 1));
  }

  Detour* detour_of(std::optional<EntityId> owner) {
    const auto found = std::find_if(detours_.begin(), detours_.end(),
                                    [&](const Detour& detour) { return detour.owner == owner; });
    return found == detours_.end() ? nullptr : &*found;
  }

  /// Has the two workers follow the detour, or with null their jobs, from this frame on.
  void lend(People& people, const Detour* detour, const FrameContext& frame) const {
    people.gag = detour != nullptr ? this : nullptr;
    for (std::size_t i = 0; i < 2; ++i) {
      Stayer& stayer = *people.at_post(program().posts[i]);
      stayer.detour = detour != nullptr ? &detour->tracks[i] : nullptr;
      stayer.figure.forget_beat();
      if (stayer.absence.is_away(frame.time)) continue;
      stayer.figure.pose(frame.time, frame.store,
                         [&](Moment& moment) { people.find(stayer, frame.time, moment); });
      people.stand(stayer, frame.time, *frame.host);
    }
  }

  bool is_ready(People& people, double start, std::span<PeoplePool> pools,
                const FrameContext& frame) override {
    // A seek may land in a gag that the ripening would have ended.
    const bool ripened = start < people.ripe_since && people.ripe_since <= frame.time;
    if (ripened || obstacle(people, pools, frame, *frame.host) != Reason::Shown) return false;
    const Detour* detour = people.gag == this ? detour_of(people.grounds.id()) : nullptr;
    if (detour == nullptr) return detour_of(std::nullopt) != nullptr;
    // Whoever is back at work on their own spot can be called away again.
    return std::all_of(detour->tracks.begin(), detour->tracks.end(), [&](const Track& track) {
      if (!track.holds(start)) return true;
      const Beat& last = track.beats.back();
      return start >= after(last.begin, last.turn_seconds + last.fade_seconds);
    });
  }

  void begin(People& people, const FrameContext& frame) {
    Detour* detour = detour_of(people.grounds.id());
    if (detour == nullptr) detour = detour_of(std::nullopt);
    const DetourCast cast = *cast_of(people);
    const auto start = first_detour_start(cast, started(), frame.time, rules().length);
    const bool written = start && write_detour(cast, *start, *frame.host, detour->tracks);
    detour->owner = written ? holder() : std::nullopt;
    detour->crop_stage = stage_of(people);
    detour->transform = people.transform;
    lend(people, written ? detour : nullptr, frame);
    if (!written) release();
  }

  /// A field that has only been shifted keeps its gag.
  void follow_the_field(Detour& detour, People& people, const FrameContext& frame) const {
    const glm::vec3 shift = people.transform[3] - detour.transform[3];
    detour.transform[3] = people.transform[3];
    if (shift == glm::vec3(0.0F) || frame.cut || detour.transform != people.transform ||
        people.gag != nullptr || !cast_of(people))
      return;
    for (Track& track : detour.tracks) {
      for (Beat& beat : track.beats) beat.from += flattened(shift);
    }
    lend(people, &detour, frame);
  }

  /// Frees the detours that are over, or whose field is gone or has been rolled again.
  void sweep(Attended buildings, bool begins, const FrameContext& frame) {
    for (Detour& detour : detours_) {
      if (!detour.owner) continue;
      People* people = find(buildings, detour.owner);
      if (people != nullptr && people->shifted) follow_the_field(detour, *people, frame);
      const bool lent = people != nullptr && people->gag == this;
      const bool holds_slot = holder() == detour.owner && !begins;
      if (lent &&
          (holds_slot || frame.time < std::max(detour.tracks[0].end(), detour.tracks[1].end())))
        continue;
      if (lent) lend(*people, nullptr, frame);
      if (holds_slot) release();
      detour.owner.reset();
    }
  }

  void play(Attended buildings, bool begins, std::span<PeoplePool> pools,
            const FrameContext& frame) override {
    sweep(buildings, begins, frame);
    People* people = find(buildings, holder());
    if (people == nullptr) return;
    if (begins) return begin(*people, frame);
    if (obstacle(*people, pools, frame, *frame.host) != Reason::Shown ||
        stage_of(*people) != detour_of(holder())->crop_stage) {
      call_off(*people, frame);
    }
  }

  int crop_stages_;
  /// A walk back may outlast the slot. While all of these are taken, no gag starts.
  std::array<Detour, 4> detours_{};
};

}  // namespace

std::unique_ptr<Gag> make_field_gag(const Program& program, double length, const Content& content) {
  return std::make_unique<FieldGag>(program, length, content.town.farm.crop_stages);
}

}  // namespace soi::ambient
