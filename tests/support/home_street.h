#pragma once

// A street of the test catalog's houses, run through the library alone.

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/ambient_town.h"

namespace soi::test {

using HomeSettings = std::vector<std::pair<std::string, double>>;

/// The defaults with these knobs under [home] changed.
inline ambient::Tuning home_tuning(const HomeSettings& settings) {
  ambient::Tuning tuning;
  for (const auto& [key, value] : settings) {
    if (const auto error = tuning.set("home." + key, value)) throw std::invalid_argument(*error);
  }
  return tuning;
}

/// Every turn is spent outside, on this activity.
inline HomeSettings always_doing(ambient::Doing doing) {
  HomeSettings settings{{"outing_share", 1}, {"spill_window_share", 0}};
  for (const std::string activity : {"stand", "sweep", "scrub", "sit", "errand", "talk"}) {
    settings.emplace_back(activity + "_weight", activity == ambient::doing_name(doing) ? 1 : 0);
  }
  return settings;
}

inline ambient::Home house_at(ambient::EntityId id, glm::vec3 position = glm::vec3(0.0F),
                              int style = 0, float yaw = 0.0F) {
  return {.id = id,
          .transform = placed_at(position, yaw, kTestHouseScale),
          .style = static_cast<ambient::HomeStyleId>(style)};
}

/// Ids from 1 in a square about the origin, of the two styles by turns. The library does not mind
/// if they overlap.
inline std::vector<ambient::Home> block_of(int count, float spacing = 0.0F) {
  const int side = static_cast<int>(std::ceil(std::sqrt(count)));
  const auto place = [&](int index) {
    return spacing * (static_cast<float>(index) - 0.5F * static_cast<float>(side - 1));
  };
  std::vector<ambient::Home> homes;
  homes.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) {
    homes.push_back(house_at(static_cast<ambient::EntityId>(i) + 1,
                             {place(i % side), 0.0F, place(i / side)}, i % 2));
  }
  return homes;
}

struct HomeStreet {
  explicit HomeStreet(std::vector<ambient::Home> houses, const HomeSettings& settings = {})
      : homes(std::move(houses)), ambient(test_catalog(), home_tuning(settings)) {
    frame.budget = ambient::budget_for(ambient::Quality::Unlimited);
  }

  /// The next frame, with its fades.
  const ambient::Output& at(double time) {
    frame.time = time;
    frame.real_time = time;
    return ambient.update(frame, homes, {}, host);
  }
  const ambient::Output& step(double seconds = 1.0 / 30.0) { return at(frame.time + seconds); }
  /// A frame without them.
  const ambient::Output& cut_to(double time) {
    frame.cut = true;
    at(time);
    frame.cut = false;
    return ambient.output();
  }

  void look_from(float distance, glm::vec3 focus = glm::vec3(0.0F)) {
    frame.camera = frame_at(0.0, distance, focus).camera;
  }

  [[nodiscard]] ambient::Inspection inspect(std::size_t index = 0, double seconds = 0.0) const {
    return ambient.homes().inspect(homes[index], host, seconds);
  }
  [[nodiscard]] ambient::Reason reason(const std::string& subject, std::size_t index = 0) const {
    for (const auto& finding : inspect(index).findings) {
      if (finding.subject == subject) return finding.reason;
    }
    throw std::invalid_argument("no finding on " + subject);
  }

  /// Cuts to this many seconds into the first house's next turn outside.
  const ambient::Output& cut_into_outing(double seconds) {
    cut_to(frame.time);
    return cut_to(inspect().next_outing.value() + seconds);
  }

  std::vector<ambient::Home> homes;
  ambient::Ambient ambient;
  ambient::Frame frame = frame_at(0.0, 16.0F);
  ScriptedHost host;
};

/// The first of a list that belongs to this building, or null.
template <class Item>
const Item* owned_by(const std::vector<Item>& items, ambient::EntityId owner) {
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const Item& item) { return item.owner == owner; });
  return found == items.end() ? nullptr : &*found;
}

/// The extremes and the mean of some samples.
struct Samples {
  double least = std::numeric_limits<double>::infinity();
  double most = -std::numeric_limits<double>::infinity();
  double sum = 0.0;
  int count = 0;

  void add(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
    sum += value;
    ++count;
  }
  [[nodiscard]] double mean() const { return sum / count; }
};

}  // namespace soi::test

/// The samples stay within the range and come within a twentieth of it of both its ends.
#define EXPECT_SPANS(samples, from, to)                          \
  do {                                                           \
    EXPECT_GE((samples).least, (from)-1e-3 * ((to) - (from)));   \
    EXPECT_LE((samples).least, (from) + 0.05 * ((to) - (from))); \
    EXPECT_GE((samples).most, (to)-0.05 * ((to) - (from)));      \
    EXPECT_LE((samples).most, (to) + 1e-3 * ((to) - (from)));    \
  } while (false)
