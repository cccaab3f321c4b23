#pragma once

// A routine that plays rarely, and at one building of the whole view at a time.

#include <memory>
#include <span>

#include "render/ambient/core/gag_slot.h"
#include "render/ambient/site/people.h"

namespace soi::ambient {

/// The buildings of one kind at which a gag plays or may start in this frame, in order of id.
using Attended = std::span<People* const>;

class Gag {
 public:
  /// Null if no nation can play it. `content` must outlive it.
  [[nodiscard]] static std::unique_ptr<Gag> of(const Program& program, const Content& content);

  Gag(const Gag&) = delete;
  Gag& operator=(const Gag&) = delete;
  virtual ~Gag() = default;

  /// Ends a gag that has lost what it needs, and may start one. At a door it comes before the
  /// budgets settle, since it claims a place. On a field it comes after, since it borrows two.
  void direct(Attended buildings, std::span<PeoplePool> pools, const FrameContext& frame);

  /// The building's jobs have changed under a gag that may be playing there.
  virtual void call_off(People& /*people*/, const FrameContext& /*frame*/) {}

  /// The first moment in the window at which the building's own schedule is ready.
  [[nodiscard]] virtual std::optional<double> first_start(const People& people,
                                                          const GagWindow& window) const = 0;
  /// Shown, or what would keep the gag from being seen there if it were due now.
  [[nodiscard]] virtual Reason obstacle(const People& people, std::span<const PeoplePool> pools,
                                        const FrameContext& frame, const Host& host) const = 0;
  /// Lays the gag out in `run`, if it is a run. Returns whether the building could play it.
  virtual bool rehearse(const People& people, const Host& host, std::optional<Run>& run) const = 0;

  [[nodiscard]] bool is_played_at(const SiteKit& kit, const NationKit& nation) const {
    return kit.has_gag(program_->id) && nation.plays(program_->id);
  }
  [[nodiscard]] bool is_played_by(const People& people) const {
    return is_played_at(*people.kit, people.grounds.nation());
  }
  /// Whether the slot might take a start from that building at `time`, and how long that holds.
  struct Outlook {
    bool open = false;
    double until = kNever;
  };
  [[nodiscard]] Outlook outlook(EntityId id, double time) const;
  /// The source of that building's windows.
  [[nodiscard]] Seed seed_of(EntityId id) const;

  void request(EntityId id) { slot_.request(id); }
  [[nodiscard]] const Program& program() const { return *program_; }
  [[nodiscard]] const GagRules& rules() const { return rules_; }
  [[nodiscard]] std::optional<EntityId> holder() const { return slot_.holder(); }
  [[nodiscard]] double started() const { return slot_.started(); }

 protected:
  Gag(const Program& program, double length) : program_(&program), rules_(program.gag) {
    rules_.length = length;
  }

  /// Drops what is remembered of earlier gags.
  virtual void forget() {}
  /// Whether the building has the people for it.
  [[nodiscard]] virtual bool has_cast(const People& /*people*/) const { return true; }
  /// Whether the building could begin at `start`, which is in its window and no later than now.
  virtual bool is_ready(People& people, double start, std::span<PeoplePool> pools,
                        const FrameContext& frame) = 0;
  /// `begins` is set in the frame in which the slot was given to the holder.
  virtual void play(Attended buildings, bool begins, std::span<PeoplePool> pools,
                    const FrameContext& frame) = 0;

  [[nodiscard]] static People* find(Attended buildings, std::optional<EntityId> id);
  void release() { slot_.release(); }

 private:
  void offer(People& people, std::span<PeoplePool> pools, const FrameContext& frame);

  const Program* program_;
  GagRules rules_;
  GagSlot slot_;
};

[[nodiscard]] std::unique_ptr<Gag> make_door_gag(const Program& program, double length);
[[nodiscard]] std::unique_ptr<Gag> make_field_gag(const Program& program, double length,
                                                  const Content& content);

}  // namespace soi::ambient
