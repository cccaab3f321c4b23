#include "arena/scenario/scenario_editing.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <set>

#include "arena/errors.h"
#include "arena/scenario/json_outline.h"
#include "arena/text.h"

namespace soi::arena {
namespace {

std::string as_utf8(std::string_view bytes) {
  const auto first = static_cast<char16_t>(bytes.size() < 2 ? 0 : (bytes[0] | bytes[1]) & 0x7f);
  const auto encoding = QStringConverter::encodingForData(bytes, first);
  if (encoding.value_or(QStringConverter::Utf8) == QStringConverter::Utf8)
    return std::string(bytes);
  return QString(QStringDecoder(*encoding)(bytes)).toStdString();
}

std::string in_thousandths(double value) {
  return short_number(std::round(value * 1000.0) / 1000.0 + 0.0);
}

class ScenarioText {
 public:
  explicit ScenarioText(std::string_view bytes) : text_(as_utf8(bytes)) {
    const JsonSpan* system = json.root().find("coord_system");
    const JsonSpan* grid = json.root().find("grid");
    if (system == nullptr || grid == nullptr || folded(json.word(*system)) != "grid") return;
    const auto number = [&](std::string_view key) {
      const JsonSpan* value = grid->find(key);
      return value != nullptr ? parse_number(json.word(*value)).value_or(1.0) : 1.0;
    };
    origin_ = {(number("width") - 1.0) / 2.0, (number("height") - 1.0) / 2.0};
    tile_size_ = number("tile_size");
  }

  [[nodiscard]] std::string x(glm::vec2 point) const {
    return in_thousandths(point.x / tile_size_ + origin_.x);
  }
  [[nodiscard]] std::string z(glm::vec2 point) const {
    return in_thousandths(point.y / tile_size_ + origin_.y);
  }
  [[nodiscard]] std::string pair(glm::vec2 point) const {
    return '[' + x(point) + ", " + z(point) + ']';
  }

  /// Empty if the file has no such list.
  [[nodiscard]] std::span<const JsonSpan> entries(std::string_view key) const {
    const JsonSpan* list = json.root().find(key);
    return list != nullptr ? std::span(list->children) : std::span<const JsonSpan>();
  }

  [[nodiscard]] std::optional<game::EntityId> given_id(const JsonSpan& object) const {
    const JsonSpan* value = object.find("entity_id");
    if (value == nullptr) return std::nullopt;
    const std::string word = folded(json.word(*value));
    game::EntityId id = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), id).ec != std::errc{})
      return std::nullopt;
    return id;
  }

  [[nodiscard]] std::size_t place_of(game::EntityId id) const {
    const std::span<const JsonSpan> structures = entries("structures");
    // One that says its id comes first: an entry that is passed over may have the same by default.
    for (std::size_t i = 0; i < structures.size(); ++i) {
      if (given_id(structures[i]) == id) return i;
    }
    if (id >= 1 && id <= structures.size() && !given_id(structures[id - 1])) return id - 1;
    throw InputError("building " + std::to_string(id) + " is not among the file's structures");
  }

  std::string with_entry(std::string_view key, const std::string& literal) {
    const JsonSpan* list = json.root().find(key);
    if (list != nullptr && json.spelling(*list).starts_with('[')) {
      json.append(*list, literal);
      return json.changed_text();
    }
    json.set(json.root(), key, "[]");
    return ScenarioText(json.changed_text()).with_entry(key, literal);
  }

 private:
  std::string text_;
  glm::dvec2 origin_{0.0};
  double tile_size_ = 1.0;

 public:
  JsonOutline json{text_};
};

}  // namespace

std::string_view blank_scenario() {
  return "{\n  \"life\": \"town\",\n  \"environment\": {\"start_time\": 10},\n  \"roads\": [],\n"
         "  \"structures\": []\n}\n";
}

std::string with_building(std::string_view text, const NewBuilding& building, game::EntityId& id) {
  ScenarioText file(text);
  std::set<game::EntityId> taken;
  for (const char* list : {"structures", "events"}) {
    for (const JsonSpan& entry : file.entries(list)) taken.insert(file.given_id(entry).value_or(0));
  }
  id = file.entries("structures").size() + 1;
  while (taken.contains(id)) ++id;
  std::string entry = "{\"type\": " + json_string(building.type) +
                      ", \"entity_id\": " + std::to_string(id) +
                      ", \"nation\": " + json_string(building.nation);
  if (!building.style.empty()) entry += ", \"style\": " + json_string(building.style);
  entry += ", \"player_id\": " + std::to_string(building.owner) +
           ", \"x\": " + file.x(building.position) + ", \"z\": " + file.z(building.position) +
           ", \"rotation\": " + in_thousandths(building.rotation_deg);
  // A bare field has no workers to look at.
  if (building.type == "farm") entry += R"(, "growth": 0.6, "growth_seconds": 0)";
  return file.with_entry("structures", entry + '}');
}

std::string with_changed_building(std::string_view text, const game::BuildingSpec& before,
                                  const game::BuildingSpec& after) {
  ScenarioText file(text);
  const JsonSpan& entry = file.entries("structures")[file.place_of(before.id)];
  const bool moves = after.position != before.position;
  const bool turns = after.rotation_deg != before.rotation_deg;
  if (after.type != game::BuildingType::Wall) {
    if (moves) file.json.set(entry, "x", file.x(after.position));
    if (moves) file.json.set(entry, "z", file.z(after.position));
    if (turns) file.json.set(entry, "rotation", in_thousandths(after.rotation_deg));
  } else if (moves || turns) {
    const float angle = glm::radians(after.rotation_deg);
    const glm::vec2 half = glm::vec2(std::cos(angle), -std::sin(angle)) * after.wall_size.x / 2.0F;
    file.json.set(entry, "start", file.pair(after.position - half));
    file.json.set(entry, "end", file.pair(after.position + half));
  }
  if (after.owner != before.owner) file.json.set(entry, "player_id", std::to_string(after.owner));
  return file.json.changed_text();
}

std::string without_building(std::string_view text, game::EntityId id) {
  ScenarioText file(text);
  const std::span<const JsonSpan> structures = file.entries("structures");
  const std::size_t place = file.place_of(id);
  file.json.remove(*file.json.root().find("structures"), {&structures[place]});
  for (std::size_t i = place + 1; i < structures.size(); ++i) {
    if (!file.given_id(structures[i]))
      file.json.set(structures[i], "entity_id", std::to_string(i + 1));
  }
  std::vector<const JsonSpan*> events;
  for (const JsonSpan& event : file.entries("events")) {
    if (file.given_id(event) == id) events.push_back(&event);
  }
  if (!events.empty()) file.json.remove(*file.json.root().find("events"), events);
  return file.json.changed_text();
}

std::string with_road(std::string_view text, std::span<const glm::vec2> waypoints, float width) {
  ScenarioText file(text);
  std::string points;
  for (const glm::vec2 point : waypoints) points += (points.empty() ? "" : ", ") + file.pair(point);
  return file.with_entry(
      "roads", "{\"waypoints\": [" + points + "], \"width\": " + in_thousandths(width) + '}');
}

std::string without_road(std::string_view text, std::size_t index) {
  ScenarioText file(text);
  if (index >= file.entries("roads").size()) throw InputError("the file has no such road");
  file.json.remove(*file.json.root().find("roads"), {&file.entries("roads")[index]});
  return file.json.changed_text();
}

std::string with_packs(std::string_view text, const QString& path, const QStringList& packs,
                       const QString& tuning) {
  ScenarioText file(text);
  const QDir folder = QFileInfo(path).absoluteDir();
  const auto from_there = [&](const QString& pack) {
    return json_string(folder.relativeFilePath(QFileInfo(pack).absoluteFilePath()).toStdString());
  };
  const JsonSpan& root = file.json.root();
  if (const JsonSpan* list = root.find("packs")) {
    const std::span given =
        file.json.spelling(*list).starts_with('[') ? file.entries("packs") : std::span(list, 1);
    for (qsizetype i = 0; i < std::min(packs.size(), static_cast<qsizetype>(given.size())); ++i)
      file.json.replace(given[static_cast<std::size_t>(i)], from_there(packs[i]));
  }
  if (!tuning.isEmpty()) file.json.set(root, "tuning", from_there(tuning));
  return file.json.changed_text();
}

}  // namespace soi::arena
