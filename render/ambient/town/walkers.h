#pragma once

// Decides in each frame who is seen on the links, within the budgets. Its cost follows the links
// that cross the view, and a link with nobody on it is not looked at until its next chance.

#include <vector>

#include "render/ambient/site/gate.h"
#include "render/ambient/town/trip.h"

namespace soi::ambient {

class Walkers {
 public:
  /// `frame` outlives this, and always holds the latest frame.
  explicit Walkers(const FrameContext& frame) : frame_(&frame) {}

  /// `content` must live until the next call.
  void configure(const Content& content);
  /// Those who are on a link that stays carry on.
  void set_links(std::span<const Link> links, std::span<const Home> homes,
                 std::span<const Field> fields);

  /// Poses those who are out, and claims their places. Returns the most people that it could show.
  std::size_t plan(std::span<PeoplePool> pools);
  /// After the budgets have settled. Calls `visit(building, parting)` for each curtain that someone
  /// parts.
  template <class Visit>
  void for_each_curtain(Visit visit) const {
    for (const Parting& parting : partings_)
      visit(parting.building, parting.amount * parting.fade->opacity);
  }
  void submit() const;

  [[nodiscard]] const Network& town() const { return town_; }

 private:
  static constexpr std::uint32_t kNone = 0xffffffff;

  struct WayState {
    double wakes = 0.0;       ///< Nothing happens on it before this.
    std::uint32_t epoch = 0;  ///< Unless this is the present one, it is due.
    float steepness = -1.0F;  ///< Below 0 until it is asked for.
  };
  struct Party {
    Presence presence{};
    std::uint32_t way = kNone;
    float rank = 0.0F;
    bool moved = false;         ///< Its link or a building has, since the trip was laid out.
    double closes = 0.0;        ///< The link's chance does.
    std::array<bool, 2> out{};  ///< Each of its people is out of doors, and in sight.
    Trip trip{};
  };
  struct Parting {
    EntityId building = 0;
    float amount = 0.0F;
    const Fade* fade = nullptr;
  };

  [[nodiscard]] bool is_in_view(glm::vec3 middle, float radius) const;
  [[nodiscard]] TripScene scene_of(std::uint32_t way) const {
    return {&town_, &town_.ways()[way], frame_, frame_->host};
  }
  [[nodiscard]] bool is_open(const Way& way) const;

  /// Returns when the link must next be looked at, or nothing if the party is under way.
  std::optional<double> book(std::uint32_t way, Party& party);
  void sleep(std::uint32_t way, double until);
  [[nodiscard]] bool keeps_its_booking(Party& party);
  void send_home();
  std::size_t wake_districts();
  void judge(Party& party, std::span<PeoplePool> pools);

  const FrameContext* frame_;
  const Content* content_ = nullptr;
  Network town_;
  std::vector<WayState> way_states_;
  std::vector<WayState> district_states_;
  std::uint32_t epoch_ = 1;
  std::uint32_t ground_epoch_ = 1;  ///< Slopes that were measured before it may have changed.
  bool in_order_ = true;
  float farthest_ = 0.0F;  ///< From the eye, at which any walker is shown.

  std::vector<Party> parties_;
  std::vector<std::uint32_t> out_;  ///< Places in `parties_`, in the order of their ways.
  std::vector<std::uint32_t> spare_;
  std::vector<Parting> partings_;
};

}  // namespace soi::ambient
