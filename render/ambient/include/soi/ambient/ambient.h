#pragma once

// The one header that a host includes. Later releases only add: members at the end of structs, and
// values at the end of enums, so give a switch over one of them a default.

#include <memory>
#include <span>

#include "soi/ambient/catalog.h"
#include "soi/ambient/input.h"
#include "soi/ambient/inspection.h"
#include "soi/ambient/output.h"
#include "soi/ambient/tuning.h"
#include "soi/ambient/validate.h"

namespace soi::ambient {

namespace detail {
class Director;
}  // namespace detail
class Translator;

/// The houses and other sites of an Ambient, which owns it.
class HomeActivity {
 public:
  HomeActivity(const HomeActivity&) = delete;
  HomeActivity& operator=(const HomeActivity&) = delete;

  /// Adds one house to the output, between begin_frame() and end_frame(). An id with nothing to
  /// show, or one already submitted in this frame, adds nothing.
  void submit(EntityId id);

  /// Plays the soup spill there, if it is in view, as soon as the slot and the door are free.
  void play_gag(EntityId id);

  /// Describes a house as of the last frame, with tracks for the `seconds` after it (a day at
  /// most).
  [[nodiscard]] Inspection inspect(const Home& home, const Host& host, double seconds) const;

  /// The least time between two spills, in force: the knob, but never under 300.
  [[nodiscard]] double cooldown_seconds() const;

  /// How far this night factor stretches the time for which the nation's hearths burn.
  [[nodiscard]] float meal_bias(float night, NationId nation = {}) const;

 private:
  friend class Ambient;
  HomeActivity(detail::Director& director, const Translator& translator)
      : director_(&director), translator_(&translator) {}
  detail::Director* director_;
  const Translator* translator_;
};

/// The fields' half of an Ambient, which owns it. Its calls mirror those of HomeActivity.
class FarmActivity {
 public:
  FarmActivity(const FarmActivity&) = delete;
  FarmActivity& operator=(const FarmActivity&) = delete;

  void submit(EntityId id);

  /// Plays the nap there, if it is in view, as soon as the slot is free and the sleeper stays put.
  void play_gag(EntityId id);

  [[nodiscard]] Inspection inspect(const Field& field, const Host& host, double seconds) const;

  [[nodiscard]] double cooldown_seconds() const;

 private:
  friend class Ambient;
  FarmActivity(detail::Director& director, const Translator& translator)
      : director_(&director), translator_(&translator) {}
  detail::Director* director_;
  const Translator* translator_;
};

/// The most that one view holds at once. See Ambient::reserve().
struct Capacity {
  std::uint32_t houses = 0;  ///< And other sites. About 1.5 kB each.
  std::uint32_t fields = 0;
  std::uint32_t fires = 0;  ///< The HomeStyle::fires of those sites.
  /// People and animals out of doors, about 1.6 kB each. Count every worker and resident, drawn or
  /// not, and a quarter more than Budget::townsfolk.
  std::uint32_t people = 0;
  bool operator==(const Capacity&) const = default;
};

/// Ambient life for one view. Use it from one thread at a time; two of them share nothing. It
/// allocates only when a frame holds more than any before it.
class Ambient {
 public:
  /// Both are copied.
  explicit Ambient(const Catalog& catalog, const Tuning& tuning = {});
  /// `other` may then only be assigned to or destroyed.
  Ambient(Ambient&& other) noexcept;
  Ambient& operator=(Ambient&& other) noexcept;
  ~Ambient();

  /// Replaces both between frames, for live tuning. The next frame is a cut.
  void configure(const Catalog& catalog, const Tuning& tuning);

  /// Takes all the memory for such a view now, so that no frame within it allocates, wherever the
  /// camera goes. A frame that holds more still shows it all, and allocates.
  void reserve(const Capacity& capacity);
  /// What would have been enough for every frame so far. Play the busiest map, and add a tenth.
  [[nodiscard]] Capacity capacity_needed() const;

  /// Forgets budget holders, fades and gags. Call it for a new world; a rewind does it by itself.
  void reset();

  /// Gives the ways on which people walk between buildings. `homes` and `fields` hold every
  /// building that a link names, wherever the camera is. All three are copied, and kept through
  /// configure() and reset(). Call it between frames, whenever a link changes or one of those
  /// buildings is moved, restyled or changes its condition. It allocates, and its cost grows with
  /// the links.
  void set_links(std::span<const Link> links, std::span<const Home> homes,
                 std::span<const Field> fields);

  /// A whole frame: begin_frame(), every building, end_frame(). The spans may be in any order,
  /// need hold only the buildings near the camera, and are not kept.
  const Output& update(const Frame& frame, std::span<const Home> homes,
                       std::span<const Field> fields, const Host& host = Host{});

  /// For a host with a hook per entity: finds what is eligible and settles the budgets. Submit
  /// buildings through homes() and farms() next. `host` must live until end_frame().
  void begin_frame(const Frame& frame, std::span<const Home> homes, std::span<const Field> fields,
                   const Host& host);
  void begin_frame(const Frame& frame, std::span<const Home> homes, std::span<const Field> fields,
                   const Host&& temporary_host) = delete;
  const Output& end_frame();

  [[nodiscard]] HomeActivity& homes();
  [[nodiscard]] FarmActivity& farms();
  [[nodiscard]] const HomeActivity& homes() const;
  [[nodiscard]] const FarmActivity& farms() const;

  /// What has been submitted so far in this frame.
  [[nodiscard]] const Output& output() const;
  [[nodiscard]] const Catalog& catalog() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace soi::ambient
