#pragma once

// A walled city of any size on hills, with a moving camera. The benchmarks and the tests of memory
// and of the crowd share it.

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "render/ambient/core/hash.h"
#include "render/ambient/core/placement.h"
#include "soi/ambient/link_maker.h"
#include "tests/support/ambient_town.h"
#include "tests/support/grid_host.h"

namespace soi::test {

/// Rows of buildings face their streets, and every ninth row is of fields, as long as any are left.
/// Where the catalog has them, each 120 houses get four wells and one of each other site. The
/// counts are of what is in sight: a tenth as many more lie at the back, under fog.
class City {
 public:
  City(const ambient::Catalog& catalog, std::size_t houses, std::size_t field_count = 0)
      : catalog_(&catalog) {
    const auto area = static_cast<float>(110 * houses + 330 * field_count);
    width_ = kBlock * std::max(std::round(std::sqrt(area) / kBlock), 1.0F);
    lay_rows(houses, field_count);
    const float in_sight = depth_;
    lay_rows(houses / 20, field_count / 20);
    const float remembered = depth_;
    lay_rows(houses / 20, field_count / 20);
    for (float x = 0.0F; x <= width_; x += kBlock) roads.push_back({{x, 0.0F}, {x, depth_}});

    host = GridHost(glm::ivec2(glm::vec2(width_, depth_)) + 8);
    host.cover({0.0F, in_sight + 1.0F}, {width_, remembered}, ambient::Sight::Remembered);
    host.cover({0.0F, remembered + 1.0F}, {width_, depth_ + 8.0F}, ambient::Sight::Unseen);
    for (const ambient::Home& home : homes) {
      const glm::vec2 origin = ambient::flattened(home.transform[3]);
      const glm::vec3 size = catalog.home_styles[static_cast<std::size_t>(home.style)].size;
      const glm::vec2 half = size.x > 0.0F && home.transform[0].x == 1.0F
                                 ? 0.5F * ambient::flattened(size)
                                 : glm::vec2(kHalfHouse);
      host.build(home.id, origin - half, origin + half, kRoof);
    }
    for (const auto& [from, to] : walls_) host.build(~0U, from - 0.5F, to + 0.5F, kRoof);

    middle = {0.5F * width_, 0.0F, 0.5F * depth_};
    stand_off(1.3F * std::max({width_, depth_, 40.0F}));
    frame.time = frame.real_time = 1000.0;
    frame.budget = ambient::budget_for(ambient::Quality::Unlimited);
    frame.day.set(0.0, 10.0);
  }

  /// Looks from this far, through a picture so fine that everyone in it is above every pixel limit.
  void stand_off(float length) {
    distance = length;
    frame.camera.viewport = glm::vec2(1.78F, 1.0F) * (37.5F * length);
  }

  /// A tuning whose distance limits reach across the view and no further.
  [[nodiscard]] ambient::Tuning tuning(ambient::Tuning wide = {}) const {
    for (const char* knob : {"home.max_distance", "farm.max_distance"}) {
      if (wide.set(knob, std::max(190.0, 2.0 * static_cast<double>(distance)))) std::abort();
    }
    return wide;
  }

  /// Adds buildings, ten houses to a field, on a grid that is out of the camera's reach.
  void add_out_of_view(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = i / 300;
      const glm::vec3 point{static_cast<float>(i % 300) * 9.0F, 0.0F,
                            depth_ + 4.0F * distance + 200.0F + static_cast<float>(row) * 9.0F};
      if (i % 11 == 0) {
        fields.push_back({.id = ++last_id_, .transform = placed_at(point), .growth = 0.5F});
      } else {
        homes.push_back({.id = ++last_id_, .transform = placed_at(point, 0.0F, kTestHouseScale)});
      }
    }
  }

  /// A maker that has been told of every street, wall and building, and has not yet mended.
  [[nodiscard]] ambient::LinkMaker survey() const {
    ambient::LinkMaker maker;
    for (const ambient::Roadway& road : roads) maker.add_road(road);
    for (const auto& [from, to] : walls_)
      maker.add_barrier({ambient::Footprint::strip(from, to, 1.0F)});
    for (const ambient::Home& home : homes) maker.put_site(link_site_of(home, *catalog_));
    return maker;
  }

  [[nodiscard]] std::vector<ambient::Link> links() const {
    ambient::LinkMaker maker = survey();
    maker.mend(ambient::kAlways);
    return {maker.links().begin(), maker.links().end()};
  }

  /// Moves the clocks, and the camera, which swings to and fro about `middle` and drifts.
  void advance(double seconds = 1.0 / 60.0) {
    frame.time += seconds;
    frame.real_time += 1.0 / 60.0;
    const float swing = ambient::sin_turns(ambient::phase_of(frame.real_time / 20.0));
    const glm::vec2 side = ambient::heading(0.3F * swing);
    frame.camera.focus = middle + glm::vec3(0.04F * distance * swing, 0.0F, 0.0F);
    host.eye = frame.camera.eye =
        frame.camera.focus + distance * ambient::raised(0.64F * side, 0.77F);
  }

  const ambient::Output& step(ambient::Ambient& life, double seconds = 1.0 / 60.0) {
    advance(seconds);
    return life.update(frame, homes, fields, host);
  }

  [[nodiscard]] glm::vec2 size() const { return {width_, depth_}; }

  std::vector<ambient::Home> homes;
  std::vector<ambient::Field> fields;
  std::vector<ambient::Roadway> roads;
  GridHost host;
  ambient::Frame frame;
  glm::vec3 middle{0.0F};
  float distance = 0.0F;

 private:
  static constexpr float kBlock = 56.0F;  ///< From one cross street to the next.
  static constexpr float kHalfStreet = 2.0F;
  static constexpr float kHalfHouse = 2.1F;
  static constexpr float kRoof = 2.6F;

  [[nodiscard]] std::size_t choose_style(std::string_view site) const {
    std::vector<std::size_t> styles;
    for (std::size_t i = 0; i < catalog_->home_styles.size(); ++i) {
      if (catalog_->home_styles[i].site == site) styles.push_back(i);
    }
    if (styles.empty()) return choose_style("home");
    return styles[ambient::roll_index(ambient::Seed::of(last_id_), "style", styles.size())];
  }

  [[nodiscard]] std::string_view next_site() const {
    constexpr std::array kSites{"marketplace", "well",   "temple", "well",    "bakery",
                                "well",        "smithy", "well",   "barracks"};
    constexpr std::size_t kEvery = 14;
    return homes.size() % kEvery == kEvery / 2 ? kSites[homes.size() / kEvery % kSites.size()]
                                               : "home";
  }

  /// Finds room along the row for something this wide, clear of the cross streets.
  [[nodiscard]] static float claim_frontage(float& built, float width) {
    const float block = kBlock * std::floor(built / kBlock);
    built = std::max(built, block + kHalfStreet);
    if (built + width > block + kBlock - kHalfStreet) built = block + kBlock + kHalfStreet;
    return std::exchange(built, built + width + 0.6F);
  }

  [[nodiscard]] static glm::vec3 on_the_hills(glm::vec2 point) {
    return ambient::raised(point, GridHost::hills(point));
  }

  void lay_houses(std::size_t& left) {
    constexpr float kRowDepth = 9.8F;
    for (float built = 0.0F; left > 0;) {
      const std::size_t index = choose_style(next_site());
      const ambient::HomeStyle& style = catalog_->home_styles[index];
      const bool is_home = style.site == "home";
      const glm::vec3 scale = is_home && style.size.x < 3.0F ? kTestHouseScale : glm::vec3(1.0F);
      const glm::vec2 least = glm::min(style.plot.min * scale.x, -kHalfHouse);
      const glm::vec2 most = glm::max(style.plot.max * scale.x, kHalfHouse);
      const float x = claim_frontage(built, most.x - least.x) - least.x;
      if (built > width_) break;
      const glm::vec2 at{x, depth_ + kRowDepth - std::max(most.y + 0.4F, 3.6F)};
      homes.push_back({.id = ++last_id_,
                       .transform = placed_at(on_the_hills(at), 0.0F, scale),
                       .style = static_cast<ambient::HomeStyleId>(index)});
      left -= is_home ? 1 : 0;
    }
    depth_ += kRowDepth;
  }

  void lay_fields(std::size_t& left) {
    constexpr float kField = 15.0F;
    for (float built = 0.0F; left > 0; --left) {
      const glm::vec2 corner{claim_frontage(built, kField), depth_};
      if (built > width_) break;
      fields.push_back({.id = ++last_id_,
                        .transform = placed_at(on_the_hills(corner + 0.5F * kField)),
                        .growth = left % 3 == 0 ? 1.0F : 0.5F,
                        .style = static_cast<ambient::FieldStyleId>(left % 2)});
    }
    depth_ += kField;
  }

  /// A wall runs behind every tenth row, with a gate at each cross street.
  void lay_rows(std::size_t houses, std::size_t field_count) {
    for (; houses + field_count > 0; ++rows_) {
      if (rows_ % 10 == 0) {
        for (float x = 0.0F; x < width_; x += kBlock) {
          walls_.push_back({{x + 3.0F, depth_ + 0.5F}, {x + kBlock - 3.0F, depth_ + 0.5F}});
        }
        depth_ += 1.5F;
      }
      if (houses == 0 || (field_count > 0 && rows_ % 9 == 8)) {
        lay_fields(field_count);
      } else {
        lay_houses(houses);
      }
      roads.push_back({{0.0F, depth_ + 1.5F}, {width_, depth_ + 1.5F}});
      depth_ += 3.0F;
    }
  }

  const ambient::Catalog* catalog_;
  std::vector<ambient::Lane> walls_;
  ambient::EntityId last_id_ = 0;
  std::size_t rows_ = 0;
  float width_ = 0.0F;
  float depth_ = 0.0F;
};

}  // namespace soi::test
