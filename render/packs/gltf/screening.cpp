#include "render/packs/gltf/screening.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "render/packs/gltf/refusal.h"
#include "render/packs/words.h"

namespace soi::ambient::gltf {
namespace {

constexpr std::size_t kDeepestJson = 64;
/// tinygltf spends up to a kilobyte on each. The largest rigs that we have seen have 50,000.
constexpr std::size_t kMostJsonObjects = 1'000'000;
constexpr std::size_t kMostJsonValues = 10'000'000;
constexpr std::size_t kMostByteSources = 4096;

constexpr auto kWholeKeys = std::to_array<std::string_view>({"buffer",
                                                             "bufferView",
                                                             "byteLength",
                                                             "byteOffset",
                                                             "byteStride",
                                                             "componentType",
                                                             "count",
                                                             "index",
                                                             "indices",
                                                             "input",
                                                             "inverseBindMatrices",
                                                             "material",
                                                             "mesh",
                                                             "mode",
                                                             "node",
                                                             "output",
                                                             "sampler",
                                                             "scene",
                                                             "skin",
                                                             "source",
                                                             "texCoord"});
constexpr auto kListsOfWholes =
    std::to_array<std::string_view>({"attributes", "children", "joints", "nodes"});

/// The names are those of nlohmann's SAX interface.
class Screen {
 public:
  explicit Screen(std::size_t length) : length_(length) {}

  ScreenedJson result;

  bool null() { return plain("null"); }
  bool boolean(bool value) { return plain(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) {
    return number_float(static_cast<double>(value), std::to_string(value));
  }
  bool number_unsigned(std::uint64_t value) {
    return number_float(static_cast<double>(value), std::to_string(value));
  }
  bool number_float(double value, const std::string& text) {
    const bool is_whole =
        value >= 0.0 && value <= std::numeric_limits<int>::max() && value == std::floor(value);
    // The parser's own text has the locale's decimal mark.
    if (!is_whole) return plain(wants_whole() ? text : packs::number_text(value));
    const int whole = static_cast<int>(value);
    if (ByteSource* source = source_being_read()) {
      if (levels_.back().key == "byteLength") source->length = static_cast<std::size_t>(whole);
      if (levels_.back().key == "bufferView") source->buffer_view = whole;
    }
    return write_value(std::to_string(whole));
  }
  bool string(std::string& value) {
    if (ByteSource* source = source_being_read(); source && levels_.back().key == "uri") {
      source->uri = std::move(value);
      return write_value({});
    }
    if (levels_.size() == 2 && levels_[0].key == "extensionsRequired") {
      result.required_extensions.push_back(value);
    }
    return plain(as_json(value));
  }
  static bool binary(nlohmann::json::binary_t&) { return false; }

  bool start_object(std::size_t) {
    check_limit(++objects_, kMostJsonObjects, "JSON objects");
    if (std::vector<ByteSource>* list = levels_.size() == 2 ? sources() : nullptr) {
      list->emplace_back();
      check_limit(list->size(), kMostByteSources, levels_[0].key);
    }
    return open(false);
  }
  bool start_array(std::size_t) { return open(true); }
  bool end_object() { return close('}'); }
  bool end_array() { return close(']'); }
  bool key(std::string& name) {
    levels_.back().key = name;
    return true;
  }

  bool parse_error(std::size_t position, const std::string&, const std::exception& error) {
    const std::string_view what = error.what();
    refuse((position > length_ && !levels_.empty() ? "it is cut short: " : "it is not glTF: ") +
           packs::printable(what.substr(what.find(']') + 2), 160));
  }

 private:
  struct Level {
    bool is_list = false;
    bool is_free = false;  ///< Within `extras` or `extensions`, where keys mean what they like.
    std::size_t count = 0;
    std::string key{};
  };

  static std::string as_json(const std::string& text) {
    const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    return std::any_of(text.begin(), text.end(), needs_escape) ? nlohmann::json(text).dump()
                                                               : '"' + text + '"';
  }

  std::vector<ByteSource>* sources() {
    if (levels_.empty()) return nullptr;
    if (levels_[0].key == "buffers") return &result.buffers;
    return levels_[0].key == "images" ? &result.images : nullptr;
  }
  ByteSource* source_being_read() {
    std::vector<ByteSource>* list = levels_.size() == 3 ? sources() : nullptr;
    return list != nullptr && !levels_.back().is_list ? &list->back() : nullptr;
  }

  [[nodiscard]] bool wants_whole() const {
    if (levels_.empty() || levels_.back().is_free) return false;
    const auto has = [](const auto& keys, const Level& level) {
      return std::find(keys.begin(), keys.end(), level.key) != keys.end();
    };
    return has(kWholeKeys, levels_.back()) ||
           (levels_.size() > 1 && has(kListsOfWholes, levels_[levels_.size() - 2]));
  }

  /// "accessors[3].byteOffset".
  [[nodiscard]] std::string place() const {
    std::string text;
    for (const Level& level : levels_) {
      const std::size_t index = level.count - (&level == &levels_.back() ? 0 : 1);
      text += level.is_list ? '[' + std::to_string(index) + ']'
                            : (text.empty() ? "" : ".") + packs::printable(level.key);
    }
    return text;
  }

  bool plain(const std::string& text) {
    if (wants_whole()) {
      refuse(place() + " is " + packs::printable(text) +
             ", which is out of range for an index, offset or count");
    }
    return write_value(text);
  }

  bool write_value(std::string_view text) {
    check_limit(++values_, kMostJsonValues, "JSON values");
    if (levels_.empty()) {
      if (text != "{") refuse("it is not glTF: its JSON is not an object");
    } else {
      ++levels_.back().count;
      if (sources() != nullptr) return true;
      if (result.text.back() != '{' && result.text.back() != '[') result.text += ',';
      if (!levels_.back().is_list) result.text += as_json(levels_.back().key) + ':';
    }
    result.text += text;
    return true;
  }

  bool open(bool is_list) {
    check_limit(levels_.size(), kDeepestJson, "levels of JSON");
    write_value(is_list ? "[" : "{");
    const bool is_free =
        !levels_.empty() && (levels_.back().is_free || levels_.back().key == "extras" ||
                             levels_.back().key == "extensions");
    levels_.push_back({is_list, is_free});
    return true;
  }

  bool close(char bracket) {
    levels_.pop_back();
    if (sources() == nullptr) result.text += bracket;
    return true;
  }

  std::size_t length_;
  std::vector<Level> levels_;
  std::size_t objects_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

ScreenedJson screen_json(std::string_view json) {
  Screen screen(json.size());
  nlohmann::json::sax_parse(json.begin(), json.end(), &screen);
  return std::move(screen.result);
}

}  // namespace soi::ambient::gltf
