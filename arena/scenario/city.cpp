#include "arena/scenario/city.h"

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <random>

#include "arena/scenario/names.h"
#include "arena/text.h"

namespace soi::arena {
namespace {

constexpr double kBlockPitch = 38.0;
constexpr int kHousesInRow = 5;
constexpr int kHousesInBlock = 4 * kHousesInRow;
constexpr int kFieldsInBlock = 4;

constexpr std::string_view kCityHead = R"({
"name": "city", "duration": 20, "quality": "unlimited",
"description": "A generated city, for measuring what ambient life costs.",
"environment": {"start_time": 17},
"camera": {"center": [0, 0, 0], "distance": 70, "tilt_deg": 42, "yaw": 25},
"events": [{"at": 4, "do": "camera", "center": [76, 0, -38], "over": 16}],
"checks": [
  {"name": "more hearths burn than ultra allows", "count": "plumes", "ever": {"min": 33}},
  {"name": "fields are worked wherever the camera goes", "count": "workers", "always": {"min": 3}},
  {"name": "no worker teleports", "speed": "workers", "max": 3.5, "max_turn": 600}
],
)";

class CityWriter {
 public:
  explicit CityWriter(CitySize size) : left_(size) {}

  std::string write() {
    const int house_blocks = (left_.houses + kHousesInBlock - 1) / kHousesInBlock;
    const int field_blocks = (left_.fields + kFieldsInBlock - 1) / kFieldsInBlock;
    const int blocks = house_blocks + field_blocks;
    // A side one above a multiple of three keeps every third block from lining up in columns.
    const int side = static_cast<int>(std::sqrt(blocks)) / 3 * 3 + 4;
    const int first = -side / 2;

    json_ = std::string(kCityHead) + "\"roads\": [";
    for (int line = first; line <= first + side; ++line) {
      add_road({line, first}, {line, first + side});
      add_road({first, line}, {first + side, line});
    }
    json_ += "],\n\"structures\": [";
    for (int block = 0; block < blocks; ++block) {
      const glm::dvec2 corner =
          glm::dvec2(first + block % side, first + block / side) * kBlockPitch;
      nation_ = dice_() % 2;
      const auto fields_by = [&](std::int64_t count) { return count * field_blocks / blocks; };
      if (fields_by(block + 1) > fields_by(block)) {
        add_fields(corner);
      } else {
        add_houses(corner);
      }
    }
    return json_ + "]}\n";
  }

 private:
  double roll(double low, double high) {
    return low + (high - low) * static_cast<double>(dice_() % 1001) / 1000.0;
  }

  void start_entry() { json_ += json_.ends_with('[') ? "\n" : ",\n"; }

  void add_road(glm::dvec2 from, glm::dvec2 to) {
    const auto point = [](glm::dvec2 block) {
      return "[" + short_number(block.x * kBlockPitch) + ", " +
             short_number(block.y * kBlockPitch) + "]";
    };
    start_entry();
    json_ += R"({"width": 3, "start": )" + point(from) + R"(, "end": )" + point(to) + "}";
  }

  void add_structure(const std::string& keys, glm::dvec2 position, double rotation) {
    start_entry();
    json_ += "{" + keys + R"(, "nation": )" + json_string(kNationNames[nation_]) +
             R"(, "player_id": )" + std::to_string(nation_ + 1) + R"(, "x": )" +
             fixed_number(position.x, 2) + R"(, "z": )" + fixed_number(position.y, 2) +
             R"(, "rotation": )" + fixed_number(rotation, 1) + "}";
  }

  /// Two rows face the roads, and two face each other across a lane.
  void add_houses(glm::dvec2 corner) {
    constexpr std::array<double, 4> kRows{7.2, 12.8, 25.2, 30.8};
    for (int i = 0; i < kHousesInBlock && left_.houses > 0; ++i, --left_.houses) {
      const auto row = static_cast<std::size_t>(i / kHousesInRow);
      const glm::dvec2 offset{6.2 + 6.4 * (i % kHousesInRow) + roll(-0.5, 0.5),
                              kRows[row] + roll(-0.3, 0.3)};
      add_structure(R"("type": "home")", corner + offset,
                    (row % 2 == 0 ? 180.0 : 0.0) + roll(-5, 5));
    }
  }

  void add_fields(glm::dvec2 corner) {
    for (int i = 0; i < kFieldsInBlock && left_.fields > 0; ++i, --left_.fields) {
      const glm::dvec2 offset = glm::dvec2(i % 2, i / 2) * 16.0 + 11.0;
      const std::string growth = fixed_number(std::min(roll(0.15, 1.2), 1.0), 2);
      add_structure(R"("type": "farm", "growth_seconds": 240, "growth": )" + growth,
                    corner + offset, i % 2 == 0 ? 180.0 : 0.0);
    }
  }

  CitySize left_;
  std::minstd_rand dice_;
  std::size_t nation_ = 0;
  std::string json_;
};

}  // namespace

std::string city_json(CitySize size) {
  return CityWriter(size).write();
}

}  // namespace soi::arena
