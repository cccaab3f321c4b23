#include <array>

#include "soi/ambient/inspection.h"
#include "soi/ambient/output.h"

namespace soi::ambient {
namespace {

template <auto kLast, std::size_t kCount>
std::string_view name_of(decltype(kLast) value, const std::array<const char*, kCount>& names) {
  static_assert(kCount == static_cast<std::size_t>(kLast) + 1);
  const auto index = static_cast<std::size_t>(value);
  return index < kCount ? names[index] : "";
}

}  // namespace

std::string_view doing_name(Doing doing) {
  return name_of<Doing::Routine>(
      doing, std::array{"stand", "sweep", "scrub", "sit", "errand", "talk", "spill", "work",
                        "breather", "step", "gather", "nap", "stare", "routine"});
}

std::string_view doing_name(const ActorRequest& actor, const Catalog& catalog) {
  const auto routine = static_cast<std::size_t>(actor.routine);
  return actor.doing == Doing::Routine && routine < catalog.routines.size()
             ? std::string_view(catalog.routines[routine].name)
             : doing_name(actor.doing);
}

std::string_view reason_text(Reason reason) {
  return name_of<Reason::NoLinks>(reason, std::array{"shown",
                                                     "bad data",
                                                     "ineligible",
                                                     "fogged",
                                                     "too far",
                                                     "out of view",
                                                     "no crop",
                                                     "a builder is at work",
                                                     "reduced motion",
                                                     "too small",
                                                     "has none",
                                                     "not due",
                                                     "indoors",
                                                     "door blocked",
                                                     "hidden from the camera",
                                                     "over budget",
                                                     "way blocked",
                                                     "too steep",
                                                     "not enough time",
                                                     "outside its hours",
                                                     "the rig lacks a clip",
                                                     "sheltering",
                                                     "the spot is taken",
                                                     "no link leads here"});
}

}  // namespace soi::ambient
