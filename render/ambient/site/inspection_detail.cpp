#include "render/ambient/site/inspection_detail.h"

#include "render/ambient/core/knob_text.h"
#include "render/ambient/site/people_inspection.h"

namespace soi::ambient {
namespace {

std::string clock_figure(double hour) {
  const std::int64_t minutes = floor_to_int(hour * 60.0 + 0.5);
  const auto two_digits = [](std::int64_t value) {
    return (value < 10 ? "0" : "") + std::to_string(value);
  };
  return two_digits(minutes / 60) + ':' + two_digits(minutes % 60);
}

std::string tenths_figure(double value) {
  return format_number(static_cast<double>(floor_to_int(value * 10.0 + 0.5)) / 10.0);
}

std::string hours_detail(double hour, Hours hours) {
  const bool is_inside = hours.from <= hours.until ? hour >= hours.from && hour < hours.until
                                                   : hour >= hours.from || hour < hours.until;
  if (is_inside) return "it is less busy at " + clock_figure(hour);
  return clock_figure(hour) + "; needs " + clock_figure(hours.from) + " to " +
         clock_figure(hours.until);
}

}  // namespace

std::string detail_of(Reason reason, const Measures& measures, const FrameContext& frame) {
  // What is not shown must come a little inside its limit, and people stand off their building.
  const auto margin_if = [](bool is_inside) { return is_inside ? ", with a margin" : ""; };
  switch (reason) {
    case Reason::TooSmall: {
      const float pixels =
          measures.height * frame.pixels_at_one_unit / glm::max(measures.distance, 1e-3F);
      return tenths_figure(pixels) + " px; needs " + tenths_figure(measures.least_pixels) +
             margin_if(pixels >= measures.least_pixels);
    }
    case Reason::TooFar:
      return in_whole(measures.distance, " units; at most ") + in_whole(measures.farthest, "") +
             margin_if(measures.distance <= measures.farthest);
    case Reason::OverBudget:
      return "the budget is " + std::to_string(measures.budget);
    case Reason::OutOfHours:
      return hours_detail(frame.day.hour_at(frame.time), measures.hours.value_or(Hours{}));
    default:
      return {};
  }
}

}  // namespace soi::ambient
