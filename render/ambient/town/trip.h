#pragma once

// One visit: one or two people walk a link, play a routine's steps at its end, and walk home.

#include "render/ambient/motion/figure.h"
#include "render/ambient/routine/performance.h"
#include "render/ambient/town/booking.h"
#include "render/ambient/town/flight.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

/// What a trip is played against. It holds for as long as the town's links do.
struct TripScene {
  const Network* town = nullptr;
  const Way* way = nullptr;
  const FrameContext* frame = nullptr;
  const Host* host = nullptr;
};

/// The greatest rise per unit on a link.
[[nodiscard]] float link_steepness(const Network& town, const Way& way, const Host& host);

/// Its own times are seconds from begin().
class Trip {
 public:
  struct Part {
    double begin = 0.0;
    double end = 0.0;
    Figure figure{};
    Evasion evasion{};
    MotionStyle style{};
    Seed person{};
    Porch porch{};  ///< Underfoot in the present beat, if any is.
    std::optional<EntityId> porch_of{};
    float spare_seconds = 0.0F;
    std::array<Walk, 2> travels{};

    [[nodiscard]] double last() const {
      return evasion.flight.has_begun() ? evasion.flight.end : end;
    }
    [[nodiscard]] bool is_out(double elapsed) const { return elapsed >= begin && elapsed < last(); }
  };

  /// Fits the steps into the window that was won. `steepness` is the link's.
  /// Returns Shown, or why nobody goes.
  Reason stage(const TripScene& scene, const Chance& chance, const Bid& bid, float steepness);
  /// Shown, or what keeps them at home after all. Ask it once begin() has come.
  [[nodiscard]] Reason may_set_out(const TripScene& scene) const;

  /// Answers the calls up to the frame's time.
  void heed(const TripScene& scene, bool was_seen);
  /// Brings someone who is out up to `elapsed`, and stands them on the ground or a porch.
  void pose(std::size_t part, double elapsed, const TripScene& scene) {
    Part& own = parts_[part];
    own.figure.pose(elapsed, [&](Moment& moment) { find(part, elapsed, scene, moment); });
    const glm::vec2 point = flattened(own.figure.actor().position);
    own.figure.stand(own.porch, to_a_field_ ? site_.soil_at(point) : site_.soil(), *scene.host);
  }

  [[nodiscard]] std::span<Part> parts() { return {parts_.data(), count_}; }
  [[nodiscard]] std::span<const Part> parts() const { return {parts_.data(), count_}; }
  [[nodiscard]] double begin() const { return begin_; }
  [[nodiscard]] double seconds() const {
    return std::max(parts_[0].last(), parts_[count_ - 1U].last());
  }
  [[nodiscard]] const Program& program() const { return *program_; }
  [[nodiscard]] const Grounds& home() const { return home_; }
  [[nodiscard]] const Grounds& site() const { return site_; }
  /// Whether this part lives at the building that is visited.
  [[nodiscard]] bool is_host(std::size_t part) const { return part > 0 && program_->met; }

 private:
  using Accounts = std::array<Account, 2>;

  [[nodiscard]] bool find_room_for_two(const TripScene& scene);
  void cast(const TripScene& scene, const Bid& bid);
  void set_pace(float top_speed);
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
  std::uint8_t count_ = 1;
  std::uint8_t seat_ = 0;
  bool to_a_field_ = false;
  bool hurried_ = false;  ///< It sets out in the rain.
  float speed_ = 0.0F;
  const Program* program_ = nullptr;
  std::array<Part, 2> parts_{};
  Grounds site_{};
  Grounds home_{};
  Seed seed_{};
  glm::vec2 seat_point_{0.0F};
  std::optional<glm::vec2> beside_{};
  TimeSpan bouts_{};  ///< The lead's.
};

}  // namespace soi::ambient
