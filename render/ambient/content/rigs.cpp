#include "soi/ambient/rigs.h"

#include <algorithm>

#include "render/ambient/content/mending.h"
#include "render/ambient/motion/repertoire.h"
#include "render/ambient/routine/compiler.h"
#include "soi/ambient/model.h"

namespace soi::ambient {
namespace {

bool reaches_posture(Posture posture, const Rig& rig) {
  const auto has_clip = [&](Clip clip) { return rig[clip].seconds > 0.0F; };
  return posture == Posture::Standing || (has_clip(Repertoire::way_down(posture)) &&
                                          (posture != Posture::FaceDown || has_clip(Clip::GetUp)));
}

}  // namespace

Rig bare_rig(ClipTiming idle, ClipTiming walk) {
  Rig rig;
  rig.clips.fill({0.0F});
  rig[Clip::Idle] = idle;
  rig[Clip::Walk] = walk;
  return rig;
}

Rig rig_of(std::shared_ptr<const Model> model, const Catalog& catalog) {
  Rig rig = bare_rig({0.0F}, {0.0F});
  rig.height = 0.0F;
  if (!model || !model->rig) return rig;
  const ModelRig& source = *model->rig;
  rig.height = source.recipe.height;
  rig.seat_back = source.seat_back;
  for (const ModelClip& clip : source.clips) {
    if (const std::optional<Clip> known = catalog.find_clip(clip.name)) rig[*known] = clip.timing;
  }
  rig.model = std::move(model);
  return rig;
}

const Rig* rig_of(const ActorRequest& actor, const Catalog& catalog) {
  const auto body = static_cast<std::size_t>(actor.body);
  if (body < catalog.bodies.size()) return &catalog.bodies[body].rig;
  const auto nation = static_cast<std::size_t>(actor.nation);
  return nation < catalog.nations.size() ? &catalog.nations[nation].rig : nullptr;
}

std::optional<Clip> clip_played(Clip clip, const Rig& rig, const Catalog& catalog) {
  if (static_cast<std::size_t>(clip) >= catalog.clips.size()) return std::nullopt;
  // A chain of fallbacks may be a ring.
  for (std::size_t tries = 0; tries < catalog.clips.size(); ++tries) {
    const ClipInfo& info = catalog.clips[static_cast<std::size_t>(clip)];
    if (rig[clip].seconds > 0.0F && reaches_posture(info.posture, rig) &&
        reaches_posture(info.ends.value_or(info.posture), rig)) {
      return clip;
    }
    const auto next = info.fallback.empty() ? std::nullopt : catalog.find_clip(info.fallback);
    if (!next) break;
    clip = *next;
  }
  return std::nullopt;
}

Clip clip_or_plainest(Clip clip, const Rig& rig, const Catalog& catalog) {
  if (const std::optional<Clip> played = clip_played(clip, rig, catalog)) return *played;
  const auto index = static_cast<std::size_t>(clip);
  const bool is_gait = index < catalog.clips.size() && catalog.clips[index].kind == ClipKind::Gait;
  return is_gait ? Clip::Walk : Clip::Idle;
}

RigGaps gaps_of(BodyId body, const Catalog& catalog) {
  if (static_cast<std::size_t>(body) >= catalog.bodies.size()) return {};
  Catalog mended = catalog;
  std::vector<Problem> unheard;
  mend_registries(mended, unheard);
  const Body& own = mended.bodies[static_cast<std::size_t>(body)];
  const bool of_a_nation =
      std::any_of(mended.nations.begin(), mended.nations.end(),
                  [&](const Nation& nation) { return nation.body == own.name; });
  const Repertoire repertoire(mended, own.rig);
  const Tuning tuning;
  RigGaps gaps;
  std::bitset<kMaxClips> asked;
  for (const Program& program : RoutineCompiler(mended).compile({&tuning}, unheard)) {
    std::bitset<kMaxClips> clips;
    for (const Casting& part : program.cast) {
      if (part.body == body || (part.body == kNationsBody && of_a_nation)) clips |= part.clips;
    }
    if (needs_its_clips(program.when) && repertoire.first_lacking(clips)) {
      gaps.left_out.push_back(program.id);
    } else {
      asked |= clips;
    }
  }
  for (std::size_t i = 0; i < mended.clips.size(); ++i) {
    const auto clip = static_cast<Clip>(i);
    if (asked[i] && repertoire[clip].clip != clip)
      gaps.fallbacks.push_back({clip, repertoire[clip].clip});
  }
  return gaps;
}

}  // namespace soi::ambient
