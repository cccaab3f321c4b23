#include "soi/ambient/tuning.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "render/ambient/core/knob_text.h"

namespace soi::ambient {
namespace {

/// Past the table's end for a knob that is not in it.
std::size_t row_of(const Knob& knob) {
  const std::span<const Knob> table = knobs();
  const bool in_table =
      !std::less{}(&knob, table.data()) && std::less{}(&knob, table.data() + table.size());
  const Knob* row = in_table ? &knob : find_knob(knob.name);
  return row != nullptr ? static_cast<std::size_t>(row - table.data()) : table.size();
}

/// Whether an unknown variable was probably meant for the knob that is nearest to it.
bool is_a_slip(const std::string& name, const std::string& nearest,
               std::span<const std::string> names) {
  constexpr std::size_t kMostSlips = 2;
  const std::string table = name.substr(0, name.find('_', std::string_view("SOI_").size())) + '_';
  return std::any_of(names.begin(), names.end(),
                     [&](const std::string& knob) { return knob.starts_with(table); }) ||
         (name.size() <= nearest.size() + kMostSlips && edit_distance(name, nearest) <= kMostSlips);
}

bool is_allowed(const Knob& knob, const KnobValue& value) {
  const auto in_range = [&](double number) { return number >= knob.min && number <= knob.max; };
  if (const glm::vec3* color = std::get_if<glm::vec3>(&value)) {
    return knob.type == KnobType::Color && in_range(color->x) && in_range(color->y) &&
           in_range(color->z);
  }
  const double number = *std::get_if<double>(&value);
  return knob.type != KnobType::Color && in_range(number) &&
         (knob.type == KnobType::Number || number == std::floor(number));
}

template <class NameOf>
std::vector<std::string> all_names(NameOf name_of) {
  std::vector<std::string> names;
  for (const Knob& knob : knobs()) names.emplace_back(name_of(knob));
  return names;
}

std::string unknown_knob(std::string_view name) {
  const auto names = all_names([](const Knob& knob) { return knob.name; });
  return "there is no knob " + std::string(name) + "; the nearest is " + nearest_name(name, names);
}

std::string refusal(const Knob& knob, std::string_view given) {
  return std::string(knob.name) + " takes " + describe_range(knob) + ", not " + std::string(given);
}

}  // namespace

const Knob* find_knob(std::string_view name) {
  const auto found = std::find_if(knobs().begin(), knobs().end(),
                                  [&](const Knob& knob) { return knob.name == name; });
  return found == knobs().end() ? nullptr : &*found;
}

Tuning::Tuning() {
  values_.reserve(knobs().size());
  for (const Knob& knob : knobs()) values_.push_back(knob.default_value);
}

Tuning::Error Tuning::set(std::string_view name, KnobValue value, std::string_view nation) {
  const Knob* knob = find_knob(name);
  if (knob == nullptr) return unknown_knob(name);
  if (!is_allowed(*knob, value)) {
    const bool bad_channels = knob->type == KnobType::Color && value.index() == 1;
    return refusal(*knob, bad_channels ? "channels outside 0-1" : format_value(*knob, value));
  }
  if (!nation.empty() && !knob->per_nation) {
    return std::string(name) + " has one value for the whole town, and none for each nation";
  }
  const std::size_t row = row_of(*knob);
  std::erase_if(overrides_, [&](const Override& other) {
    return other.knob == row && (nation.empty() || other.nation == nation);
  });
  if (nation.empty()) {
    values_[row] = value;
    return std::nullopt;
  }
  // Kept in order, so that equal tunings compare equal however they were set.
  const auto place = std::find_if(overrides_.begin(), overrides_.end(), [&](const Override& other) {
    return std::tuple(row, nation) < std::tuple(other.knob, std::string_view(other.nation));
  });
  overrides_.insert(place, {row, std::string(nation), value});
  return std::nullopt;
}

Tuning::Error Tuning::parse(std::string_view name, std::string_view text, std::string_view nation) {
  const Knob* knob = find_knob(name);
  if (knob == nullptr) return unknown_knob(name);
  const std::optional<KnobValue> value = read_value(*knob, text);
  if (!value) return refusal(*knob, '"' + std::string(text) + '"');
  return set(name, *value, nation);
}

KnobValue Tuning::get(const Knob& knob, std::string_view nation) const {
  const Override* own = find_override(knob, nation);
  const std::size_t row = row_of(knob);
  return own != nullptr ? own->value : row < values_.size() ? values_[row] : knob.default_value;
}

bool Tuning::is_overridden(const Knob& knob, std::string_view nation) const {
  return find_override(knob, nation) != nullptr;
}

const Tuning::Override* Tuning::find_override(const Knob& knob, std::string_view nation) const {
  const auto found = std::find_if(overrides_.begin(), overrides_.end(), [&](const Override& own) {
    return own.knob == row_of(knob) && own.nation == nation;
  });
  return found == overrides_.end() ? nullptr : &*found;
}

VariableReport apply_variables(Tuning& tuning, const char* const* environment) {
  return apply_variables(tuning, environment, {});
}

VariableReport apply_variables(Tuning& tuning, const char* const* environment,
                               std::span<const std::string_view> own) {
  VariableReport report;
  const std::vector<std::string> names = all_names(variable_name);
  for (; environment != nullptr && *environment != nullptr; ++environment) {
    const std::string_view entry = *environment;
    const std::size_t equals = entry.find('=');
    // A shell user unsets a variable for one command by leaving it empty.
    if (!entry.starts_with("SOI_") || equals >= entry.size() - 1) continue;
    const std::string name(entry.substr(0, equals));
    if (std::find(own.begin(), own.end(), name) != own.end()) continue;
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
      const std::string nearest = nearest_name(name, names);
      if (is_a_slip(name, nearest, names))
        report.warnings.emplace_back(name)
            .append(" is not a knob; the nearest is ")
            .append(nearest);
      continue;
    }
    const Knob& knob = knobs()[static_cast<std::size_t>(found - names.begin())];
    if (const Tuning::Error error = tuning.parse(knob.name, entry.substr(equals + 1))) {
      report.errors.push_back(name + ": " + *error);
    }
  }
  return report;
}

}  // namespace soi::ambient
