// Every knob and variable of release 1.0, and the calls around them. The table may gain rows, and a
// range may widen.

#include <algorithm>

#include "check.h"

namespace host {
namespace {

struct ReleasedKnob {
  std::string_view name;
  std::string_view variable;
  amb::KnobType type;
  std::string_view default_text;
  double min;
  double max;
  bool per_nation;
};

using enum amb::KnobType;
constexpr bool kByNation = true;
constexpr bool kWholeTown = false;
constexpr ReleasedKnob kReleasedKnobs[]{
#include "knobs.inc"
};

void check_knob(const ReleasedKnob& released, const amb::Knob& knob) {
  const std::string_view name = released.name;
  CHECK_ROW(name, knob.name == name && knob.type == released.type);
  CHECK_ROW(name, knob.min <= released.min && knob.max >= released.max);
  CHECK_ROW(name, !knob.section.empty() && !knob.meaning.empty());
  CHECK_ROW(name, amb::variable_name(knob) == released.variable);
  CHECK_ROW(name, amb::format_value(knob, knob.default_value) == released.default_text);

  amb::Tuning tuning;
  CHECK_ROW(name, tuning.get(knob) == knob.default_value);
  for (const double end : {released.min, released.max}) {
    const amb::KnobValue value = knob.type == Color
                                     ? amb::KnobValue(glm::vec3(static_cast<float>(end)))
                                     : amb::KnobValue(end);
    CHECK_ROW(name, !tuning.set(name, value) && tuning.get(knob) == value);
    if (released.per_nation) {
      amb::Tuning gaul;
      CHECK_ROW(name, !gaul.set(name, value, "gaul") && gaul.get(knob, "gaul") == value);
      CHECK_ROW(name, knob.per_nation && gaul.get(knob) == knob.default_value);
    }

    const std::string entry = std::string(released.variable) + '=' + amb::format_value(knob, value);
    const char* const environment[]{"PATH=/bin", entry.c_str(), nullptr};
    amb::Tuning from_variable;
    const amb::VariableReport report = amb::apply_variables(from_variable, environment);
    CHECK_ROW(name, report.errors.empty() && report.warnings.empty() && from_variable == tuning);
  }
  CHECK_ROW(name, tuning.set(name, knob.max + 1.0).has_value());
  CHECK_ROW(name, !tuning.parse(name, released.default_text) && tuning == amb::Tuning());
}

void check_overrides_and_refusals(const amb::Knob& share) {
  amb::Tuning tuning;
  CHECK(!tuning.parse(share.name, "0.75", "gaul") && tuning != amb::Tuning());
  CHECK(tuning.is_overridden(share, "gaul") && !tuning.is_overridden(share, "rome"));
  CHECK(std::get<double>(tuning.get(share, "gaul")) == 0.75);
  CHECK(!tuning.set("home.washing_share", 0.5) && !tuning.is_overridden(share, "gaul"));
  CHECK(amb::describe_range(share) == "a number from 0 to 1" && share.unit == "share");

  const amb::Tuning::Error error = tuning.parse(share.name, "plenty");
  CHECK(error && error->find(share.name) != std::string::npos);
  CHECK(tuning.set("home.no_such_knob", 1.0) && amb::find_knob("home.no_such_knob") == nullptr);

  const char* const environment[]{"SOI_HOME_WASHING_SHARE=7", "SOI_HOME_WASHING_SHAER=1", nullptr};
  const amb::VariableReport report = amb::apply_variables(tuning, environment);
  CHECK(report.errors.size() == 1 && report.warnings.size() == 1);
  CHECK(std::get<double>(tuning.get(share)) == 0.5);

  const std::vector<std::string> candidates{"hearth", "lamp"};
  CHECK(amb::nearest_name("lmap", candidates) == "lamp" && amb::nearest_name("lamp", {}).empty());
}

void check_budgets() {
  using Counts = std::array<std::uint32_t, 5>;
  const auto counts = [](const amb::Budget& it) {
    return Counts{it.plumes, it.residents, it.workers_per_field, it.workers, it.lights};
  };
  CHECK(counts(amb::budget_for(amb::Quality::Low)) == Counts{0, 0, 0, 0, 8});
  CHECK(counts(amb::budget_for(amb::Quality::Medium)) == Counts{8, 0, 1, 24, 8});
  CHECK(counts(amb::budget_for(amb::Quality::High)) == counts({}));
  CHECK(counts(amb::budget_for(amb::Quality::Ultra)) == Counts{32, 10, 3, 96, 8});
  CHECK(counts(amb::budget_for(amb::Quality::Unlimited)) ==
        Counts{amb::kUnlimited, amb::kUnlimited, 3, amb::kUnlimited, 8});
  amb::Tuning tuning;
  CHECK(!tuning.set("budget.high_plumes", 12.0));
  CHECK(amb::budget_for(amb::Quality::High, tuning).plumes == 12);
}

}  // namespace

void check_tuning() {
  const std::span<const amb::Knob> table = amb::knobs();
  for (const ReleasedKnob& released : kReleasedKnobs) {
    const amb::Knob* knob = amb::find_knob(released.name);
    if (!CHECK_ROW(released.name, knob != nullptr)) continue;
    CHECK_ROW(released.name, std::any_of(table.begin(), table.end(),
                                         [&](const amb::Knob& row) { return &row == knob; }));
    check_knob(released, *knob);
    if (released.name == "home.washing_share") check_overrides_and_refusals(*knob);
  }
  check_budgets();
}

}  // namespace host
