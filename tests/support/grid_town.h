#pragma once

// Towns of any size for the library alone. The tests and the fuzzers share them.

#include <cmath>
#include <vector>

#include "tests/support/ambient_town.h"

namespace soi::test {

/// A square of fields, and a square of houses over the same centre, all in one view.
struct GridTown {
  std::vector<ambient::Home> homes{};
  std::vector<ambient::Field> fields{};
  ambient::Frame frame{};

  GridTown(std::size_t home_count, std::size_t field_count) {
    float extent = 20.0F;
    const auto place = [&extent](std::size_t index, std::size_t count, float spacing) {
      const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
      const glm::vec2 cell{index % side, (index - index % side) / side};
      const glm::vec2 point = (cell - 0.5F * static_cast<float>(side)) * spacing;
      extent = std::max(extent, spacing * static_cast<float>(side));
      return glm::vec3(point.x, 0.0F, point.y);
    };
    for (std::size_t i = 0; i < home_count; ++i) {
      homes.push_back({.id = 1 + i,
                       .transform = placed_at(place(i, home_count, 8.0F), static_cast<float>(i),
                                              kTestHouseScale),
                       .style = static_cast<ambient::HomeStyleId>(i % 2)});
    }
    for (std::size_t i = 0; i < field_count; ++i) {
      fields.push_back({.id = 1'000'000 + i,
                        .transform = placed_at(place(i, field_count, 16.0F), static_cast<float>(i)),
                        .growth = i % 3 == 0 ? 1.0F : 0.5F,
                        .style = static_cast<ambient::FieldStyleId>(i % 2)});
    }
    // A picture so fine that everyone in it is above every pixel limit.
    frame = frame_at(100.0, 1.6F * extent);
    frame.camera.viewport = glm::vec2(1.78F, 1.0F) * (60.0F * extent);
    frame.budget = ambient::budget_for(ambient::Quality::Unlimited);
  }

  /// Adds buildings, ten houses to a field, on a grid that starts well out of view.
  void add_out_of_view(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      const glm::vec3 point{static_cast<float>(i % 300) * 9.0F - 1350.0F, 0.0F,
                            frame.camera.eye.z + 30.0F + static_cast<float>(i - i % 300) * 0.03F};
      if (i % 11 == 0) {
        fields.push_back({.id = 2'000'000 + i, .transform = placed_at(point), .growth = 0.5F});
      } else {
        homes.push_back(
            {.id = 2'000'000 + i, .transform = placed_at(point, 0.0F, kTestHouseScale)});
      }
    }
  }

  /// A tuning whose distance limits reach across this town and no further.
  [[nodiscard]] ambient::Tuning tuning() const {
    ambient::Tuning wide;
    const double reach = std::max(190.0, 2.0 * static_cast<double>(glm::length(frame.camera.eye)));
    for (const char* knob : {"home.max_distance", "farm.max_distance"}) {
      if (wide.set(knob, reach)) std::abort();
    }
    return wide;
  }

  const ambient::Output& step(ambient::Ambient& ambient, double seconds = 1.0 / 60.0) {
    frame.time += seconds;
    frame.real_time += 1.0 / 60.0;
    return ambient.update(frame, homes, fields);
  }
};

}  // namespace soi::test
