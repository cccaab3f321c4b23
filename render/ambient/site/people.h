#pragma once

// The people of one building in view: their rolled schedules, and where each was last found.

#include <vector>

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
  std::optional<std::uint64_t> view{};  ///< Of all the houses that were attended to.
  std::uint64_t neighbours = 0;
  Reason verdict = Reason::Shown;
};

/// A run, with whether it is shown.
struct Party {
  Presence presence{};
  bool staged = false;
  Reason verdict = Reason::Shown;  ///< Of its staging.
  double begin = 0.0;
  Run run{};
  RoomMemo room{};
  std::array<Evasion, 2> evasions{};

  /// Seconds from `begin`.
  [[nodiscard]] bool is_out(std::size_t part, double elapsed) const {
    const Flight& flight = evasions[part].flight;
    return run.parts()[part].is_out(elapsed) && elapsed < flight.end;
  }
};

/// Runs that follow one another: the household's outings, or routines that take turns.
struct Rota {
  static constexpr std::uint8_t kOutings = 0xff;

  RunPlan plan{};
  std::uint8_t index = kOutings;  ///< Among SiteKit::rotas.
  Party party{};
  RestCycle cycle{};
};

/// Someone who stays out.
struct Stayer {
  Presence presence{};
  float height = 0.0F;
  std::uint8_t pool = 0;
  std::uint8_t place = 0;  ///< In the field's roster. 0 for someone without a post.
  bool due = true;
  bool posted = false;  ///< One of the field's roster.
  bool on_stubble = false;
  float veil = 1.0F;  ///< How much of them shows, on the way from or to a refuge with no doorway.
  /// Up to this time, and while there is no more news than this, `absence` has them at work on
  /// plain soil, and need not be read.
  double undisturbed_until = -kNever;
  std::uint32_t news = 0;
  Figure figure{};
  Absence absence{};
  RoomMemo room{};
  const Track* detour = nullptr;  ///< Overrides the job wherever it holds.
  Job job{};

  void forget_absence() {
    absence = {};
    undisturbed_until = -kNever;
  }
  [[nodiscard]] bool has_post() const { return posted; }
};

/// The last answer to when a gag could start here, which is costly to find in every frame.
struct GagMemo {
  const Gag* gag = nullptr;
  GagWindow window{};
  std::optional<double> start{};
};

class People {
 public:
  /// For a building that is new or has moved. The last three must outlive this.
  void place(EntityId id, const glm::mat4x3& placed, const SiteKit& site, const NationKit& nation,
             const Network& network);
  /// The same, for one that was here in the last frame. If it has only shifted, nobody skips a
  /// beat.
  void move(const glm::mat4x3& placed, const SiteKit& site, const NationKit& nation);
  /// Rolls the schedules, which is put off until somebody could be seen. Fades are kept.
  void cast(double ripe_since, const Host& host);
  /// Drops the fades, and whatever else is remembered from the frames before.
  void forget();
  /// The crop that the jobs go by.
  void set_ripening(double ripe_since, const Host& host);

  [[nodiscard]] Household household() const {
    return {grounds.id(), &grounds.nation(), kit->outings};
  }
  [[nodiscard]] RunPlan plan_at(const Rota& rota, double time) const {
    return rota.index == Rota::kOutings ? doorstep_plan(household(), time)
                                        : rota.cycle.plan_at(time);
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
      return figure.stand(grounds.porch(), grounds.soil(), host);
    figure.stand(stayer.absence.leg().porch_for(figure.beat(), grounds.porch()),
                 grounds.soil_at(flattened(figure.actor().position)), host);
  }
  [[nodiscard]] Stayer* at_post(std::size_t post);
  [[nodiscard]] const Stayer* at_post(std::size_t post) const;
  [[nodiscard]] bool shows_a_stayer() const;
  [[nodiscard]] bool is_bare() const { return growth <= 0.0F; }

  // What a steady frame touches comes first.
  const SiteKit* kit = nullptr;
  std::vector<Rota> rotas;
  std::vector<Stayer> stayers;
  double ripe_since = kNever;
  float focus_distance = 0.0F;
  float growth = 0.0F;
  float distance = 0.0F;
  bool is_cast = false;
  bool shifted = false;       ///< Its last change of place was only a shift.
  bool in_limit = true;       ///< The building itself is near enough.
  bool whole_roster = false;  ///< The field is large enough on screen for more than one worker.
  bool anyone_drawn = false;  ///< Or still fading.
  const Gag* gag = nullptr;   ///< The one that plays here.
  const Party* gag_party = nullptr;
  Grounds grounds{};
  GagMemo gag_memo{};
  const Network* town = nullptr;
  glm::mat4x3 transform{1.0F};
  float extent = 0.0F;          ///< How far from the origin its people are, as an alarm counts it.
  float roam = 0.0F;            ///< How far they can ever be.
  std::uint64_t signature = 0;  ///< Of the building and its place.

 private:
  void cast_rotas(const Host& host);
  void cast_stayers(const Host& host);
  [[nodiscard]] bool must_give_way(const Rota& rota, const RunPlan& plan,
                                   const DayClock& day) const;
};

}  // namespace soi::ambient
