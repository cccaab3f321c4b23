#include "render/meshes/civilians.h"

#include <algorithm>

#include "render/entity/animals/animals.h"
#include "render/entity/nations.h"
#include "render/entity/people/civilian_rig.h"
#include "soi/ambient/meshes.h"

namespace soi::render {
namespace {

/// The clip of that name, or else the first down its fallbacks that is baked.
ambient::Clip baked_clip(const ambient::ClipInfo& wanted, const ambient::Catalog& catalog,
                         std::span<const ambient::ClipInfo> baked) {
  const ambient::ClipInfo* clip = &wanted;
  for (std::size_t links = 0; links < catalog.clips.size(); ++links) {
    const auto found = std::ranges::find(baked, clip->name, &ambient::ClipInfo::name);
    if (found != baked.end()) return static_cast<ambient::Clip>(found - baked.begin());
    const auto fallback = catalog.find_clip(clip->fallback);
    if (!fallback) break;
    clip = &catalog.clips[static_cast<std::size_t>(*fallback)];
  }
  return wanted.kind == ambient::ClipKind::Gait ? ambient::Clip::Walk : ambient::Clip::Idle;
}

}  // namespace

Civilians::Civilians(const ambient::Catalog& catalog)
    : model_actors(catalog, looks_of(roman_civilian_rig())) {
  pipeline.register_nation({}, looks_of(roman_civilian_rig()));
  for (const NationCivilianRig& rig : {roman_civilian_rig(), carthage_civilian_rig()}) {
    if (const auto nation = catalog.find_nation(rig.nation))
      pipeline.register_nation(*nation, looks_of(rig));
  }
  pipeline.follow(catalog);
  for (const ambient::ClipInfo& clip : catalog.clips)
    baked_clips.push_back(baked_clip(clip, catalog, pipeline.clips()));
  while (clips_alike < baked_clips.size() &&
         static_cast<std::size_t>(baked_clips[clips_alike]) == clips_alike)
    ++clips_alike;
}

ambient::ActorRequest Civilians::translated(ambient::ActorRequest request) const {
  if (model_actors.count_civilians({&request, 1}) == 0) return request;
  for (ambient::Clip* clip : {&request.clip, &request.previous_clip}) {
    const auto place = static_cast<std::size_t>(*clip);
    *clip = place < baked_clips.size() ? baked_clips[place] : ambient::Clip::Idle;
  }
  return request;
}

}  // namespace soi::render

namespace soi::ambient {

Catalog standard_catalog() {
  return render::default_catalog();
}

Tuning standard_tuning() {
  return render::default_tuning();
}

void use_standard_figures(Catalog& catalog) {
  const render::CreaturePipeline pipeline;
  render::register_clips_and_props(render::looks_of(render::roman_civilian_rig()), pipeline,
                                   catalog);
  render::register_animals(catalog);
  const Rig baked = pipeline.rig();
  Rig rig{.height = baked.height, .seat_back = baked.seat_back};
  for (std::size_t i = 0; i < pipeline.clips().size(); ++i) {
    if (const auto clip = catalog.find_clip(pipeline.clips()[i].name))
      rig[*clip] = baked[static_cast<Clip>(i)];
  }
  for (Nation& nation : catalog.nations) {
    if (!nation.rig.model) nation.rig = rig;
  }
}

}  // namespace soi::ambient
