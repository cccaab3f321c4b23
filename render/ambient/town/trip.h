#pragma once

// One visit: one or two people walk a link, play a routine's steps at its end, and walk home.

#include "render/ambient/motion/figure.h"
#include "render/ambient/routine/performance.h"
#include "render/ambient/town/booking.h"
#include "render/ambient/town/flight.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

/// What a trip is played against. It is made when it is needed, which a steady frame never does.
struct TripScene {
  /// The way has a period.
  TripScene(const Network& network, const Way& link, const FrameContext& now, const Host& asked)
      : town(&network),
        way(&link),
        frame(&now),
        host(&asked),
        home(network.building(link.from).grounds()),
        site(network.building(link.to).grounds()) {}

  const Network* town;
  const Way* way;
  const FrameContext* frame;
  const Host* host;
  Grounds home;
  Grounds site;
};

/// The greatest rise per unit on a link.
[[nodiscard]] float link_steepness(const Network& town, const Way& way, const Host& host);

/// One of the people who would take this chance.
[[nodiscard]] inline Seed visitor_of(Seed chance, std::size_t part) {
  return chance.child("person", static_cast<std::int64_t>(part));
}

/// Its own times are seconds from begin().
class Trip {
 public:
  /// The porch that someone is on, and whose it is, if it is at an end of the link.
  struct Doorstep {
    Porch porch{};
    std::optional<EntityId> of{};
  };
  /// What a steady frame reads comes first.
  struct Part {
    double begin = 0.0;
    double end = 0.0;
    Evasion evasion{};
    Kept<Doorstep> doorstep{};
    Figure figure{};
    MotionStyle style{};
    float spare_seconds = 0.0F;
    std::array<float, 2> travel_seconds{};  ///< There and back, for a companion who keeps up.

    [[nodiscard]] double last() const { return evasion.last(end); }
    [[nodiscard]] bool is_out(double elapsed) const { return elapsed >= begin && elapsed < last(); }
  };

  /// Fits the steps into the window that was won. `steepness` is the link's.
  /// Returns Shown, or why nobody goes.
  Reason stage(const TripScene& scene, const Chance& chance, const Bid& bid, float steepness);
  /// Shown, or what keeps them at home after all. Ask it once begin() has come.
  [[nodiscard]] Reason may_set_out(const TripScene& scene) const;

  /// Answers the calls up to the frame's time, for someone whose Evasion is due.
  void heed(std::size_t part, const TripScene& scene, bool was_seen);
  /// Brings someone who is out up to `elapsed`, and stands them on the ground or a porch.
  template <class MakeScene>
  [[gnu::always_inline]] void pose(std::size_t part, double elapsed, Store* store, const Host& host,
                                   MakeScene scene) {
    Part& own = parts_[part];
    own.figure.pose(elapsed, store, [&](Moment& moment) { find(part, elapsed, scene(), moment); });
    own.figure.stand(own.doorstep ? &own.doorstep->porch : nullptr,
                     soil_at(flattened(own.figure.actor().position)), host);
  }

  [[nodiscard]] std::span<Part> parts() { return parts_; }
  [[nodiscard]] std::span<const Part> parts() const { return parts_; }
  [[nodiscard]] double begin() const { return begin_; }
  [[nodiscard]] double seconds() const {
    return std::max(parts_.front().last(), parts_.back().last());
  }
  [[nodiscard]] const Program& program() const { return *program_; }
  [[nodiscard]] Soil soil_at(glm::vec2 point) const {
    return field_ ? field_->soil_at(point) : Soil{.fallback_ground = site_height_};
  }
  /// Whether this part lives at the building that is visited.
  [[nodiscard]] bool is_host(std::size_t part) const { return part > 0 && program_->met; }

 private:
  using Accounts = std::array<Account, 2>;

  [[nodiscard]] bool find_room_for_two(const TripScene& scene);
  void cast(const TripScene& scene, const Bid& bid);
  void set_pace(float top_speed);
  /// How one leg of the journey is walked: 0 is the way there.
  [[nodiscard]] Walk travel(std::size_t part, std::size_t leg) const;
  [[nodiscard]] float survey(const TripScene& scene, Accounts& accounts) const;
  void fill_the_stay(const TripScene& scene, Accounts& accounts);
  [[nodiscard]] Reason obstacle(const TripScene& scene) const;
  [[nodiscard]] Journey journey_of(std::size_t part, const TripScene& scene) const;
  [[nodiscard]] Territory territory_of(std::size_t part, const TripScene& scene,
                                       const Journey& journey) const;
  [[nodiscard]] Lookout lookout_of(std::size_t part, const TripScene& scene,
                                   const Journey& journey) const;
  Account play(std::size_t part, const TripScene& scene, BeatSink& sink) const;
  void find(std::size_t part, double elapsed, const TripScene& scene, Moment& moment);

  double begin_ = 0.0;
  KeptVector<Part> parts_{};
  Kept<Grounds> field_{};  ///< The building that is visited, if it is one.
  float site_height_ = 0.0F;
  float speed_ = 0.0F;
  const Program* program_ = nullptr;
  Seed seed_{};
  TimeSpan bouts_{};  ///< The lead's.
  glm::vec2 seat_point_{0.0F};
  std::optional<glm::vec2> beside_{};
  std::uint8_t seat_ = 0;
  bool pair_ = false;
  bool hurried_ = false;  ///< It sets out in the rain.
};

}  // namespace soi::ambient
