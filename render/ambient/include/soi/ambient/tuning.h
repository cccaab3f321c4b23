#pragma once

// Every figure that an artist may change, in one table.

#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "soi/ambient/input.h"

namespace soi::ambient {

enum class KnobType : std::uint8_t { Number, Integer, Flag, Color };

/// A number (0 or 1 for a flag), or an sRGB colour with channels of 0-1.
using KnobValue = std::variant<double, glm::vec3>;

/// One row of the table. Its texts are static.
struct Knob {
  std::string_view name{};     ///< "home.smoke_always": its table in a tuning file, and its key.
  std::string_view section{};  ///< A heading for panels and pages.
  KnobType type = KnobType::Number;
  KnobValue default_value{};
  double min = 0.0;
  double max = 1.0;
  std::string_view unit{};
  std::string_view meaning{};
  bool per_nation = true;  ///< Otherwise it has one value for the whole town.
  bool review = false;     ///< A switch for looking at work, which a shipped game should skip.
};

[[nodiscard]] std::span<const Knob> knobs();

/// The row of that name, or null.
[[nodiscard]] const Knob* find_knob(std::string_view name);

/// "SOI_HOME_SMOKE_ALWAYS" for "home.smoke_always".
[[nodiscard]] std::string variable_name(const Knob& knob);

/// A value as Tuning::parse() reads it back: "0.35", "true" or "#ffb347".
[[nodiscard]] std::string format_value(const Knob& knob, const KnobValue& value);

/// What the knob takes, for messages: "a number from 0 to 1".
[[nodiscard]] std::string describe_range(const Knob& knob);

/// The candidate that takes the fewest edits to reach from `name`; empty if there are none.
[[nodiscard]] std::string nearest_name(std::string_view name,
                                       std::span<const std::string> candidates);

/// A value for every knob, and overrides by nation. It starts at the defaults and never holds a
/// value outside its knob's range.
class Tuning {
 public:
  /// Why a value was refused, as a phrase that names the knob and what it takes. Empty if it was
  /// taken.
  using Error = std::optional<std::string>;

  Tuning();

  /// Sets the knob for the nation of that name. Without one it sets it for all, and drops the
  /// overrides that the knob had.
  [[nodiscard]] Error set(std::string_view name, KnobValue value, std::string_view nation = {});

  /// As set(), from text, in any locale.
  [[nodiscard]] Error parse(std::string_view name, std::string_view text,
                            std::string_view nation = {});

  /// The value in force for that nation. `knob` is a row of knobs(), or a copy of one. Any other
  /// knob has its own default.
  [[nodiscard]] KnobValue get(const Knob& knob, std::string_view nation = {}) const;

  [[nodiscard]] bool is_overridden(const Knob& knob, std::string_view nation) const;

  [[nodiscard]] bool operator==(const Tuning&) const = default;

 private:
  struct Override {
    std::size_t knob = 0;
    std::string nation{};
    KnobValue value{};
    bool operator==(const Override&) const = default;
  };
  [[nodiscard]] const Override* find_override(const Knob& knob, std::string_view nation) const;

  std::vector<KnobValue> values_;
  std::vector<Override> overrides_;
};

struct VariableReport {
  std::vector<std::string> errors{};    ///< Wrong values, each refused by name.
  std::vector<std::string> warnings{};  ///< Likely slips for a knob, each with the nearest name.
};

/// Applies the SOI_* entries of a null-terminated array of "NAME=value", such as `environ`. The
/// library reads the environment in no other way. A name that is in none of the knobs' tables and
/// is like no knob is the game's own, and is passed over.
[[nodiscard]] VariableReport apply_variables(Tuning& tuning, const char* const* environment);

/// The same, for a game that has variables such as SOI_HOME_DIR. Those in `own` are passed over.
[[nodiscard]] VariableReport apply_variables(Tuning& tuning, const char* const* environment,
                                             std::span<const std::string_view> own);

[[nodiscard]] Budget budget_for(Quality quality, const Tuning& tuning = {});

}  // namespace soi::ambient
