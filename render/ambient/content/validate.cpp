#include "soi/ambient/validate.h"

#include "render/ambient/content/mending.h"
#include "render/ambient/content/pools.h"
#include "render/ambient/motion/repertoire.h"
#include "render/ambient/routine/compiler.h"

namespace soi::ambient {
namespace {

/// A rig's own problems cover the clips of the enum. This covers those that were added.
void warn_of_unplayable(const Catalog& catalog, const std::vector<Program>& programs,
                        std::vector<Problem>& problems) {
  std::vector<bool> warned(programs.size());
  for (const Nation& nation : catalog.nations) {
    if (nation.rig.height <= 0.0F) continue;
    const Repertoire repertoire(catalog, nation.rig);
    for (std::size_t i = 0; i < programs.size(); ++i) {
      const auto added = programs[i].clips >> kClipCount << kClipCount;
      const std::optional<Clip> lacking =
          added.none() || warned[i] ? std::nullopt : repertoire.first_lacking(added);
      if (!lacking) continue;
      warned[i] = true;
      Report(problems, "routine", catalog.routines[i].name)
          .warn({"steps"}, "the rig of " + nation.name + " has neither \"" +
                               catalog.clips[static_cast<std::size_t>(*lacking)].name +
                               "\" nor a fallback, so its people leave this out");
    }
  }
}

}  // namespace

std::vector<Problem> validate(const Catalog& catalog) {
  std::vector<Problem> problems;
  const Tuning tuning;
  Catalog mended = catalog;
  mend_registries(mended, problems);
  for (const PoolInfo& pool : mended.pools) std::ignore = read_pool(pool, tuning, problems);
  for (HomeStyle& style : mended.home_styles) mend_style(style, mended.nations.size(), problems);
  for (FieldStyle& style : mended.field_styles) mend_style(style, mended.nations.size(), problems);
  warn_of_unplayable(mended, RoutineCompiler(mended).compile({&tuning}, problems), problems);
  return problems;
}

}  // namespace soi::ambient
