#pragma once

// Decides in each frame who is seen on the links, within the budgets. Its cost follows the people
// who could win a place: a link with nobody on it is not looked at until its next chance, and one
// whose people stand no chance in the budget is passed over whole.

#include <vector>

#include "render/ambient/site/gate.h"
#include "render/ambient/town/trip.h"

namespace soi::ambient {

class Walkers {
 public:
  /// `frame` and its store outlive this, and it always holds the latest frame.
  explicit Walkers(const FrameContext& frame) : frame_(&frame) {}

  /// `content` must live until the next call.
  void configure(const Content& content);
  /// Those who are on a link that stays carry on.
  void set_links(std::span<const Link> links, std::span<const Home> homes,
                 std::span<const Field> fields);
  void reserve(std::size_t parties);

  /// Poses those who were out in the last frame, and claims their places.
  void begin_frame(std::span<PeoplePool> pools);
  /// Does the same for those who are due and within the horizon. Call it again when that widens.
  void call_out(std::span<PeoplePool> pools);
  /// After the budgets have settled. Calls `visit(building, parting)` for each curtain that someone
  /// parts.
  template <class Visit>
  void for_each_curtain(Visit visit) const {
    for (const Parting& parting : partings_)
      visit(parting.building, parting.amount * parting.fade->opacity);
  }
  void submit();

  [[nodiscard]] const Network& town() const { return town_; }
  /// How many links may cross the view.
  [[nodiscard]] std::size_t links_in_view() const { return links_in_view_; }
  [[nodiscard]] std::size_t parties() const { return out_.size() + fresh_.size(); }

 private:
  static constexpr std::uint32_t kNone = 0xffffffff;

  /// Of a link, or of all in a district.
  struct Slumber {
    double wakes = 0.0;         ///< Nothing happens on it before this,
    float draw = kNobodyWaits;  ///< unless the horizon comes to admit someone of this own rank.
    std::uint32_t epoch = 0;    ///< Unless this is the present one, it is due.
  };
  /// What a steady frame reads comes first.
  struct Party {
    Presence presence{};
    std::uint64_t identity = 0;  ///< Of its way.
    float draw = 0.0F;
    float height = 0.0F;
    std::uint8_t pool = 0;
    bool moved = false;  ///< Its link or a building has, since the trip was laid out.
    bool site_stands = true;
    std::array<bool, 2> out{};  ///< Each of its people is out of doors, and in sight.
    Trip trip{};
    std::array<glm::vec2, 2> origins{};  ///< Of the home and the site.
    double closes = 0.0;                 ///< The link's chance does.
  };
  struct Out {
    std::uint32_t way = kNone;
    Kept<Party> party{};

    [[nodiscard]] bool operator<(const Out& other) const { return way < other.way; }
  };
  struct Parting {
    EntityId building = 0;
    float amount = 0.0F;
    const Fade* fade = nullptr;
  };

  [[nodiscard]] bool is_in_view(glm::vec3 middle, float radius) const;
  /// The best rank that someone with this draw could have in a sphere.
  [[nodiscard]] float best_rank(const PeoplePool& pool, float draw, glm::vec3 middle,
                                float radius) const;
  [[nodiscard]] TripScene scene_of(std::uint32_t way) const {
    return {town_, town_.ways()[way], *frame_, *frame_->host};
  }
  [[nodiscard]] bool is_open(const Way& way) const;
  /// Returns how the link sleeps, or nothing if it has made `party`, who are under way. With no
  /// `townsfolk` it takes no account of the horizon.
  std::optional<Slumber> book(std::uint32_t way, Kept<Party>& party, PeoplePool* townsfolk);
  void sleep(std::uint32_t way, const Slumber& slumber);
  [[nodiscard]] bool outlasts_new_links(Out& out);
  [[nodiscard]] bool stays_out(Out& out, const PeoplePool& townsfolk);
  void wake(const District& district, Slumber& whole, std::span<PeoplePool> pools);
  void heed(const Out& out, std::size_t part) const;
  [[nodiscard]] Reason judge_people(const Out& out, const PeoplePool& pool, glm::vec3& place);
  void judge(const Out& out, std::span<PeoplePool> pools);
  template <std::size_t kBytesOfPart>
  void fetch_ahead(std::size_t index) const;
  void merge_fresh();

  const FrameContext* frame_;
  const Content* content_ = nullptr;
  Network town_;
  std::vector<Slumber> way_slumbers_;
  std::vector<float> steepness_;  ///< Of each way. Below 0 until it is asked for.
  std::vector<Slumber> district_slumbers_;
  std::uint32_t epoch_ = 1;
  std::uint32_t ground_epoch_ = 1;  ///< Slopes that were measured before it may have changed.
  bool has_new_links_ = false;
  float farthest_ = 0.0F;  ///< From the eye, at which any walker is shown.
  std::size_t links_in_view_ = 0;
  std::vector<Out> out_;    ///< In the order of their ways.
  std::vector<Out> fresh_;  ///< Those who have come out in this frame.
  std::vector<Parting> partings_;
};

}  // namespace soi::ambient
