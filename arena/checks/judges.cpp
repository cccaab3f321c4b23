#include "arena/checks/judges.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "arena/text.h"

namespace soi::arena {
namespace {

Finding held_if(bool seen, std::string detail) {
  return {seen ? Finding::Kind::Held : Finding::Kind::NotSeen, std::move(detail)};
}

std::string at_time(double time) {
  return " at " + fixed_number(time, 2) + " s";
}

/// A judge for which the first breach is final.
class StrictJudge : public Judge {
 public:
  explicit StrictJudge(const Check& check) : check_(check) {}
  [[nodiscard]] Finding finding() const final {
    return breach_.empty() ? unbroken() : Finding{Finding::Kind::Broken, breach_};
  }

 protected:
  [[nodiscard]] virtual Finding unbroken() const = 0;
  void breach(const std::string& what, double time) {
    if (breach_.empty()) breach_ = what + at_time(time);
  }
  [[nodiscard]] std::string counted(std::size_t count) const {
    return std::to_string(count) + " " + std::string(name_in(kTraceListNames, check_.list));
  }

  const Check& check_;

 private:
  std::string breach_;
};

class CountJudge final : public StrictJudge {
 public:
  using StrictJudge::StrictJudge;

  void observe(const TraceStep& step, std::span<const Selected> selected) override {
    const std::size_t count = selected.size();
    fewest_ = std::min(fewest_, count);
    most_ = std::max(most_, count);
    if (Range{check_.min, check_.max}.holds(static_cast<double>(count))) {
      if (first_match_.empty()) first_match_ = counted(count) + at_time(step.time);
    } else if (check_.kind == CheckKind::Always) {
      breach("expected " + bounds() + ", found " + counted(count), step.time);
    }
  }

 private:
  [[nodiscard]] std::string bounds() const {
    if (check_.max == Check::kNoLimit) return "at least " + short_number(check_.min);
    return check_.min == check_.max ? short_number(check_.min) : describe({check_.min, check_.max});
  }
  [[nodiscard]] Finding unbroken() const override {
    const std::string seen =
        (fewest_ < most_ ? std::to_string(fewest_) + " to " : "") + counted(most_);
    if (check_.kind == CheckKind::Always) return held_if(most_ > 0, seen);
    if (!first_match_.empty()) return held_if(true, first_match_);
    return held_if(false, "expected " + bounds() + ", found " + seen);
  }

  std::size_t fewest_ = SIZE_MAX;
  std::size_t most_ = 0;
  std::string first_match_;
};

/// For Never and Stops.
class AbsenceJudge final : public StrictJudge {
 public:
  using StrictJudge::StrictJudge;

  void observe_earlier(std::span<const Selected> selected) override {
    just_before_ = selected.size();
  }
  void observe(const TraceStep& step, std::span<const Selected> selected) override {
    ++steps_;
    if (selected.empty()) return;
    breach(counted(selected.size()) + ", the first of owner " +
               std::to_string(selected.front().key.owner) + ",",
           step.time);
  }

 private:
  [[nodiscard]] Finding unbroken() const override {
    const std::string none = "none in " + std::to_string(steps_) + " steps";
    if (check_.kind == CheckKind::Never) return held_if(true, none);
    return held_if(just_before_ > 0, counted(just_before_) + " just before " +
                                         short_number(check_.from) + " s, then " + none);
  }

  std::size_t just_before_ = 0;
  std::size_t steps_ = 0;
};

class CapJudge final : public StrictJudge {
 public:
  CapJudge(const Check& check, std::size_t cap) : StrictJudge(check), cap_(cap) {}

  void observe(const TraceStep& step, std::span<const Selected> selected) override {
    ++steps_;
    most_ = std::max(most_, selected.size());
    if (selected.size() == cap_) ++full_steps_;
    if (selected.size() > cap_) {
      breach(counted(selected.size()) + " against a cap of " + std::to_string(cap_), step.time);
    }
  }

 private:
  [[nodiscard]] Finding unbroken() const override {
    const bool filled =
        static_cast<double>(full_steps_) >= check_.share * static_cast<double>(steps_);
    return held_if(full_steps_ > 0 && filled, "at most " + counted(most_) + ", and at the cap of " +
                                                  std::to_string(cap_) + " in " +
                                                  std::to_string(full_steps_) + " of " +
                                                  std::to_string(steps_) + " steps");
  }

  std::size_t cap_;
  std::size_t most_ = 0;
  std::size_t steps_ = 0;
  std::size_t full_steps_ = 0;
};

class GagJudge final : public Judge {
 public:
  GagJudge(TraceList list, double step_seconds) : step_seconds_(step_seconds) {
    using ambient::Clip;
    if (list == TraceList::Spill) {
      beats_ = {Clip::CarryBowl, Clip::Trip,    Clip::LieFaceDown,
                Clip::GetUp,     Clip::Despair, Clip::Hurry};
      seconds_ = 9.5;
    } else {
      beats_ = {Clip::LieDown, Clip::Sleep, Clip::Stare, Clip::Jolt};
      seconds_ = 9.0;
    }
  }

  void observe(const TraceStep& step, std::span<const Selected> selected) override {
    if (whole_) return;
    if (selected.empty() || holder_ != selected.front().key.owner) {
      holder_ = selected.empty() ? std::nullopt : std::optional(selected.front().key.owner);
      started_ = step.time;
      played_ = 0;
    }
    if (!holder_) return;
    for (const ambient::ActorRequest& actor : step.actors) {
      if (played_ < beats_.size() && actor.owner == holder_ && actor.clip == beats_[played_])
        ++played_;
    }
    // The slot was taken up to a step before it was first seen, and is freed up to a step later.
    const double lasted = step.time - started_;
    whole_ = played_ == beats_.size() && lasted >= seconds_ - 2.001 * step_seconds_;
    if (whole_ || lasted >= longest_) {
      longest_ = lasted;
      best_ = "building " + std::to_string(*holder_) + " played " + std::to_string(played_) +
              " of " + std::to_string(beats_.size()) + " beats from " + fixed_number(started_, 2) +
              " to " + fixed_number(step.time, 2) + " s";
    }
  }

  [[nodiscard]] Finding finding() const override { return held_if(whole_, best_); }

 private:
  std::vector<ambient::Clip> beats_;
  double seconds_ = 0.0;
  double step_seconds_;
  std::optional<ambient::EntityId> holder_;
  double started_ = 0.0;
  std::size_t played_ = 0;
  bool whole_ = false;
  double longest_ = 0.0;
  std::string best_ = "the slot was never taken";
};

class ChangesJudge final : public StrictJudge {
 public:
  using StrictJudge::StrictJudge;

  void observe(const TraceStep& step, std::span<const Selected> selected) override {
    if (previous_) {
      const auto stayed = static_cast<std::size_t>(
          std::count_if(selected.begin(), selected.end(), [&](const Selected& entry) {
            return std::binary_search(previous_->begin(), previous_->end(), entry.key);
          }));
      note_changes(selected.size() + previous_->size() - 2 * stayed, step.time);
    } else {
      previous_.emplace();
    }
    previous_->clear();
    for (const Selected& entry : selected) previous_->push_back(entry.key);
  }

 private:
  void note_changes(std::size_t changes, double time) {
    if (changes == 0) return;
    for (; !window_.empty() && time - window_.front().first > check_.within * 0.999;
         window_.pop_front()) {
      in_window_ -= window_.front().second;
    }
    window_.emplace_back(time, changes);
    in_window_ += changes;
    total_ += changes;
    most_ = std::max(most_, in_window_);
    if (static_cast<double>(in_window_) > check_.max)
      breach(counted(in_window_) + " changed together", time);
  }
  [[nodiscard]] Finding unbroken() const override {
    return held_if(static_cast<double>(total_) >= check_.min,
                   std::to_string(total_) + " changes (" + short_number(check_.min) +
                       " needed), at most " + std::to_string(most_) + " within " +
                       short_number(check_.within) + " s");
  }

  std::optional<std::vector<Selected::Key>> previous_;
  std::deque<std::pair<double, std::size_t>> window_;
  std::size_t in_window_ = 0;
  std::size_t total_ = 0;
  std::size_t most_ = 0;
};

class SpeedJudge final : public StrictJudge {
 public:
  using StrictJudge::StrictJudge;

  void observe(const TraceStep& step, std::span<const Selected> selected) override {
    auto before = previous_.begin();
    for (const Selected& entry : selected) {
      while (before != previous_.end() && before->key < entry.key) ++before;
      if (before != previous_.end() && before->key == entry.key)
        measure(*before, *entry.actor, step.time);
    }
    previous_.clear();
    for (const Selected& entry : selected) {
      previous_.push_back({entry.key, entry.actor->position, entry.actor->yaw, step.time,
                           is_in_a_gag(*entry.actor)});
    }
  }

 private:
  struct Sighting {
    Selected::Key key{};
    glm::vec3 position{0.0F};
    float yaw = 0.0F;
    double time = 0.0;
    bool in_a_gag = false;
  };

  [[nodiscard]] static bool is_in_a_gag(const ambient::ActorRequest& actor) {
    using ambient::Doing;
    return actor.doing == Doing::Spill || actor.doing == Doing::Nap || actor.doing == Doing::Stare;
  }

  void measure(const Sighting& before, const ambient::ActorRequest& actor, double time) {
    const double seconds = time - before.time;
    const double speed = glm::distance(before.position, actor.position) / seconds;
    const double turn =
        std::abs(std::remainder(glm::degrees(actor.yaw - before.yaw), 360.0)) / seconds;
    measured_ = true;
    fastest_ = std::max(fastest_, speed);
    sharpest_ = std::max(sharpest_, turn);
    // Any run may happen upon a gag, in which people are allowed to hurry.
    constexpr double kGagSpeed = 3.5;
    const bool hurries = (before.in_a_gag || is_in_a_gag(actor)) && speed <= kGagSpeed;
    if ((speed <= check_.max || hurries) && turn <= check_.max_turn) return;
    breach("slot " + std::to_string(actor.slot) + " of owner " + std::to_string(actor.owner) +
               " (" + std::string(ambient::clip_name(actor.clip)) + ") reached " +
               rates(speed, turn),
           time);
  }
  [[nodiscard]] static std::string rates(double speed, double turn) {
    return fixed_number(speed, 2) + " units/s and " + fixed_number(turn, 0) + " degrees/s";
  }
  [[nodiscard]] Finding unbroken() const override {
    return held_if(measured_, measured_ ? "at most " + rates(fastest_, sharpest_)
                                        : "nobody was seen in two steps running");
  }

  std::vector<Sighting> previous_;
  bool measured_ = false;
  double fastest_ = 0.0;
  double sharpest_ = 0.0;
};

}  // namespace

std::unique_ptr<Judge> make_judge(const Check& check, const RunConditions& run) {
  switch (check.kind) {
    case CheckKind::Always:
    case CheckKind::Ever:
      return std::make_unique<CountJudge>(check);
    case CheckKind::Never:
    case CheckKind::Stops:
      return std::make_unique<AbsenceJudge>(check);
    case CheckKind::Cap:
      return std::make_unique<CapJudge>(check, budget_of(check.list, run.budget).value_or(0));
    case CheckKind::Gag:
      return std::make_unique<GagJudge>(check.list, run.step_seconds);
    case CheckKind::Changes:
      return std::make_unique<ChangesJudge>(check);
    case CheckKind::Speed:
      break;
  }
  return std::make_unique<SpeedJudge>(check);
}

}  // namespace soi::arena
