#pragma once

// The people of one building in view: their rolled schedules, and where each was last found. They
// are kept only while somebody is out who could be shown.

#include "render/ambient/routine/detour.h"
#include "render/ambient/routine/doorstep.h"
#include "render/ambient/routine/rest_cycle.h"
#include "render/ambient/site/content.h"
#include "render/ambient/site/gate.h"
#include "render/ambient/town/absence.h"

namespace soi::ambient {

class Gag;

/// The last answer to whether someone has room to stand.
struct RoomMemo {
  std::uint32_t view = 0;  ///< Of all the houses that were attended to. 0: it was never asked.
  Reason verdict = Reason::Shown;
  std::uint64_t neighbours = 0;
};

/// A run, with whether it is shown.
struct Party {
  Presence presence{};
  std::uint32_t judged_in = 0;     ///< A FrameContext::number.
  Reason verdict = Reason::Shown;  ///< Of its staging.
  double begin = 0.0;
  std::array<Evasion, 2> evasions{};
  Run run{};
  RoomMemo room{};

  /// Seconds from `begin`.
  [[nodiscard]] bool is_out(std::size_t part, double elapsed) const {
    return run.parts()[part].is_out(elapsed) && elapsed < evasions[part].last(kNever);
  }
};

/// Runs that follow one another: the household's outings, or routines that take turns.
struct Rota {
  static constexpr std::uint8_t kOutings = 0xff;

  Kept<Party> party{};             ///< While its people are out, and could be shown.
  std::uint8_t index = kOutings;   ///< Among SiteKit::rotas.
  Reason refusal = Reason::Shown;  ///< Why nobody plays `plan`, if that has been found.
  Kept<RestCycle> cycle{};         ///< Null until it is rolled, and where the building has none.
  RunPlan plan{};

  [[nodiscard]] bool has_runs() const { return index == kOutings || cycle; }
};

/// Someone who stays out. What a steady frame reads comes first.
struct Stayer {
  Presence presence{};
  float height = 0.0F;
  float veil = 1.0F;  ///< How much of them shows, on the way from or to a refuge with no doorway.
  std::uint8_t pool = 0;
  std::uint8_t place = 0;  ///< In the field's roster. 0 for someone without a post.
  bool due = true;
  bool on_stubble = false;
  /// Their post, or for someone without one kPostCount more than their place in SiteKit::loops.
  std::uint8_t hired_for = 0;
  std::uint32_t judged_in = 0;  ///< A FrameContext::number.
  /// Up to this time, and while there is no more news than this, `absence` has them at work on
  /// plain soil, and need not be read.
  std::uint32_t news = 0;
  double undisturbed_until = -kNever;
  Figure figure{};
  Absence absence{};
  const Track* detour = nullptr;  ///< Overrides the job wherever it holds.
  RoomMemo room{};
  Job job{};

  void forget_absence() {
    absence = {};
    undisturbed_until = -kNever;
  }
  [[nodiscard]] bool has_post() const { return hired_for < kPostCount; }
};

/// The last answer to when a gag could start here, which is costly to find in every frame.
struct GagMemo {
  const Gag* gag = nullptr;
  GagWindow window{};
  std::optional<double> start{};
};

/// Whoever would play one of SiteKit::loops at a building.
[[nodiscard]] Worker worker_of_loop(std::size_t loop, const SiteKit& kit, const NationKit& nation,
                                    EntityId id);

/// How far from a building's origin its people can ever be.
[[nodiscard]] inline float roam_of(const SiteKit& kit, const glm::mat4x3& transform) {
  return kit.local_roam * largest_scale(transform) + kit.roam_margin;
}

class People {
 public:
  /// It has nobody yet. The last three must outlive this.
  People(EntityId id, const glm::mat4x3& placed, const SiteKit& site, const NationKit& nation,
         const Network& network);

  /// For a building that has moved, or passed to another nation. Those whom it has keep their
  /// fades, and if it has only shifted, nobody skips a beat.
  void move(const glm::mat4x3& placed, const NationKit& nation, const Host& host);

  /// Each rolls the schedules of people that it does not have yet.
  void roll_cycles(const Host& host);
  void hire_for_loop(std::size_t loop, const Host& host);
  void hire_everyone(const Host& host);
  /// The crop that the jobs go by.
  void set_ripening(double ripe_since, const Host& host);

  [[nodiscard]] Household household() const {
    return {grounds.id(), &grounds.nation(), kit->outings};
  }
  /// The rota has runs.
  [[nodiscard]] RunPlan plan_at(const Rota& rota, double time) const {
    return rota.index == Rota::kOutings ? doorstep_plan(household(), time)
                                        : rota.cycle->plan_at(time);
  }
  /// Lays the plan out in `party`, under the frame's hours, alarms and rain. Returns the party's
  /// verdict.
  Reason stage(const Rota& rota, RunPlan plan, const Frame& frame, const Host& host,
               Party& party) const;
  /// For a plan that is to be played as it is.
  Reason stage_as_planned(const RunPlan& plan, std::uint8_t slot, const Frame& frame,
                          const Host& host, Party& party) const;
  [[nodiscard]] Lookout lookout_of(const Party& party, std::size_t part, const Frame& frame) const;

  [[nodiscard]] Post post_of(const Stayer& stayer) const {
    return {&stayer.job, &grounds, town, stayer.detour, extent};
  }
  void find(const Stayer& stayer, double time, Moment& moment) const;
  /// Sets the height of someone who has been posed.
  void stand(Stayer& stayer, double time, const Host& host) const {
    Figure& figure = stayer.figure;
    if (stayer.absence.is_at_work(time) && !grounds.has_a_bed())
      return figure.stand(&grounds.porch(), grounds.soil(), host);
    figure.stand(&stayer.absence.porch_for(figure.beat(), grounds.porch()),
                 grounds.soil_at(flattened(figure.actor().position)), host);
  }

  /// See Stayer::hired_for.
  [[nodiscard]] Stayer* at_post(std::size_t post);
  [[nodiscard]] const Stayer* at_post(std::size_t post) const;
  [[nodiscard]] bool shows_a_stayer() const;
  [[nodiscard]] bool is_bare() const { return growth <= 0.0F; }

  // What a steady frame touches comes first.
  KeptList<Stayer> stayers;  ///< In the order of Stayer::hired_for.
  KeptVector<Rota> rotas;    ///< Those of the kit, and then the outings.
  double ripe_since = kNever;
  const Gag* gag = nullptr;  ///< The one that plays here.
  const Party* gag_party = nullptr;
  float focus_distance = 0.0F;
  float growth = 0.0F;
  float distance = 0.0F;
  bool has_cycles = false;    ///< They have been rolled.
  bool has_a_party = false;   ///< Some rota does.
  bool awaits_gag = false;    ///< One of its windows may be open.
  bool shifted = false;       ///< Its last change of place was only a shift.
  bool in_limit = true;       ///< The building itself is near enough.
  bool whole_roster = false;  ///< The field is large enough on screen for more than one worker.
  bool anyone_drawn = false;  ///< Or still fading.
  Grounds grounds{};
  const SiteKit* kit;
  const Network* town;
  Kept<GagMemo> gag_memo{};
  glm::mat4x3 transform{1.0F};
  float extent = 0.0F;  ///< How far from the origin its people are, as an alarm counts it.

 private:
  void place(EntityId id, const glm::mat4x3& placed, const NationKit& nation);
  /// Gives someone who is there already, or else someone new, the job. Returns whether it has one.
  bool hire(std::size_t hired_for, const Host& host);
  [[nodiscard]] bool must_give_way(const Rota& rota, const RunPlan& plan,
                                   const DayClock& day) const;
};

}  // namespace soi::ambient
