#include "render/ambient/motion/repertoire.h"

#include <bit>

#include "soi/ambient/rigs.h"

namespace soi::ambient {
namespace {

std::size_t lowest_prop(Outfit outfit) {
  return static_cast<std::size_t>(std::countr_zero(static_cast<std::uint32_t>(outfit)));
}

Move move_for(Clip asked, const Catalog& catalog, const Rig& rig) {
  const ClipInfo& wanted = catalog.clips[static_cast<std::size_t>(asked)];
  const Clip clip = clip_or_plainest(asked, rig, catalog);
  const ClipInfo& info = catalog.clips[static_cast<std::size_t>(clip)];
  const ClipTiming& timing = rig[clip];
  if (!(timing.seconds > 0.0F)) return {};
  return {.clip = clip,
          .kind = info.kind,
          .posture = info.posture,
          .ends = info.ends.value_or(info.posture),
          .known = clip_played(asked, rig, catalog).has_value(),
          .seconds = timing.seconds,
          .stride = timing.stride,
          .contact = info.contact,
          .relative_length = timing.seconds / wanted.seconds,
          .step_seconds = info.kind == wanted.kind ? timing.seconds : wanted.seconds};
}

}  // namespace

Repertoire::Repertoire(const Catalog& catalog, const Rig& rig)
    : height_(rig.height), seat_back_(rig.seat_back), pace_(rig.pace) {
  moves_.reserve(catalog.clips.size());
  for (std::size_t i = 0; i < catalog.clips.size(); ++i) {
    moves_.push_back(move_for(static_cast<Clip>(i), catalog, rig));
  }
  for (std::size_t i = 0; i < catalog.props.size(); ++i) {
    const PropInfo& prop = catalog.props[i];
    const auto bit = static_cast<Outfit>(1U << i);
    if (prop.worn) worn_ = worn_ | bit;
    if (!prop.instead_of.empty()) {
      instead_of_[i] = catalog.find_prop(prop.instead_of).value_or(Outfit::Plain);
    }
    if (prop.gait.empty()) continue;
    const Move& gait = (*this)[catalog.find_clip(prop.gait).value_or(Clip::Walk)];
    gaits_[i] = gait.clip;
    if (gait.known && gait.clip != Clip::Walk) with_own_gait_ = with_own_gait_ | bit;
  }
}

std::optional<Clip> Repertoire::first_lacking(const std::bitset<kMaxClips>& clips) const {
  for (std::size_t i = 0; i < moves_.size(); ++i) {
    if (clips[i] && !moves_[i].known) return static_cast<Clip>(i);
  }
  return std::nullopt;
}

Clip Repertoire::way_down(Posture posture) {
  constexpr std::array kClips{Clip::Idle, Clip::Kneel, Clip::SitDown, Clip::LieDown, Clip::Trip};
  return kClips[static_cast<std::size_t>(posture)];
}

Clip Repertoire::gait_for(Outfit outfit) const {
  const Outfit load = without(outfit, without(outfit, with_own_gait_));
  return load == Outfit::Plain ? Clip::Walk : gaits_[lowest_prop(load)];
}

Outfit Repertoire::exchanged(Outfit outfit, Outfit drop, Outfit hold) const {
  if (has(outfit, drop)) outfit = without(outfit, drop) | instead_of_[lowest_prop(drop)];
  if (hold == Outfit::Plain) return outfit;
  const Outfit other_state = instead_of_[lowest_prop(hold)];
  if (other_state != Outfit::Plain && !has(outfit, other_state)) return outfit;
  return without(outfit, other_state) | hold;
}

}  // namespace soi::ambient
