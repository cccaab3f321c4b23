#include "render/creature/clips/clips.h"

namespace soi::render {

ClipSource clip_source(ambient::Clip clip) {
  using ambient::Clip;
  switch (clip) {
    case Clip::Walk:
      return {clips::walk, 0.92F, true};
    case Clip::CarryBowl:
      return {clips::carry_bowl, 0.7F, true};
    case Clip::CarrySheaf:
      return {clips::carry_sheaf, 0.9F, true};
    case Clip::Hurry:
      return {clips::hurry, 0.4F, true};
    case Clip::Idle:
      return {clips::idle, 8.0F};
    case Clip::LookAround:
      return {clips::look_around, 8.0F};
    case Clip::Talk:
      return {clips::talk, 3.2F};
    case Clip::Listen:
      return {clips::listen, 4.0F};
    case Clip::Sweep:
      return {clips::sweep, 1.6F};
    case Clip::Scrub:
      return {clips::scrub, 1.4F};
    case Clip::SitDown:
      return {clips::sit_down, 1.2F};
    case Clip::Sit:
      return {clips::sit, 8.0F};
    case Clip::ConstructChisel:
      return {clips::construct_chisel, 2.6F};
    case Clip::ConstructReap:
      return {clips::construct_reap, 2.2F};
    case Clip::Kneel:
      return {clips::kneel, 1.0F};
    case Clip::ConstructKneelChisel:
      return {clips::construct_kneel_chisel, 3.0F};
    case Clip::Bundle:
      return {clips::bundle, 2.0F};
    case Clip::LiftSheaf:
      return {clips::lift_sheaf, 1.4F};
    case Clip::SetDownSheaf:
      return {clips::set_down_sheaf, 1.4F};
    case Clip::Trip:
      return {clips::trip, 0.7F};
    case Clip::LieFaceDown:
      return {clips::lie_face_down, 1.9F};
    case Clip::GetUp:
      return {clips::get_up, 0.8F};
    case Clip::Despair:
      return {clips::despair, 2.8F};
    case Clip::LieDown:
      return {clips::lie_down, 1.2F};
    case Clip::Sleep:
      return {clips::sleep, 2.8F};
    case Clip::Jolt:
      return {clips::jolt, 0.7F};
    case Clip::Stare:
      return {clips::stare, 4.0F};
  }
  return {clips::idle};
}

}  // namespace soi::render
