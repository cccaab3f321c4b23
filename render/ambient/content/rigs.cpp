#include "soi/ambient/rigs.h"

#include "render/ambient/motion/repertoire.h"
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

}  // namespace soi::ambient
