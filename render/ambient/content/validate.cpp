#include "soi/ambient/validate.h"

#include "render/ambient/content/mending.h"
#include "render/ambient/content/pools.h"
#include "render/ambient/host/translator.h"
#include "render/ambient/motion/repertoire.h"
#include "render/ambient/routine/compiler.h"
#include "soi/ambient/rigs.h"

namespace soi::ambient {
namespace {

/// A rig that is a Model has said which clips it has, and gaps_of() tells what comes of that.
void warn_of_unplayable(const Catalog& catalog, const std::vector<Program>& programs,
                        std::vector<Problem>& problems) {
  std::vector<bool> warned(programs.size());
  const auto check = [&](const std::string& name, const Rig& rig, BodyId body) {
    if (rig.height <= 0.0F || rig.model) return;
    const Repertoire repertoire(catalog, rig);
    for (std::size_t i = 0; i < programs.size(); ++i) {
      std::bitset<kMaxClips> clips;
      for (const Casting& part : programs[i].cast) {
        if (part.body == body) clips |= part.clips;
      }
      const std::optional<Clip> lacking =
          clips.none() || warned[i] ? std::nullopt : repertoire.first_lacking(clips);
      if (!lacking) continue;
      warned[i] = true;
      const bool left_out = needs_its_clips(programs[i].when);
      Report(problems, "routine", catalog.routines[i].name)
          .warn({"steps"}, "the rig of " + name + " has neither \"" +
                               catalog.clips[static_cast<std::size_t>(*lacking)].name +
                               "\" nor a fallback, so its people " +
                               (left_out ? "leave this out" : "only stand or walk"));
    }
  };
  for (const Nation& nation : catalog.nations) check(nation.name, nation.rig, kNationsBody);
  for (std::size_t i = 0; i < catalog.bodies.size(); ++i) {
    check(catalog.bodies[i].name, catalog.bodies[i].rig, static_cast<BodyId>(i));
  }
}

}  // namespace

std::vector<Problem> validate(const Catalog& catalog) {
  std::vector<Problem> problems;
  const Tuning tuning;
  Catalog mended = catalog;
  if (!is_sound(catalog.space)) {
    Report(problems, "catalog", "space")
        .error({"units_per_metre"},
               "is not from 0.0001 to 10000 with Y or Z up, so the library's own space is used");
  }
  mend_registries(mended, problems);
  for (const PoolInfo& pool : mended.pools) std::ignore = read_pool(pool, tuning, problems);
  for (HomeStyle& style : mended.home_styles) mend_style(style, mended.nations.size(), problems);
  for (FieldStyle& style : mended.field_styles) mend_style(style, mended.nations.size(), problems);
  warn_of_unplayable(mended, RoutineCompiler(mended).compile({&tuning}, problems), problems);
  return problems;
}

}  // namespace soi::ambient
