#include "render/ambient/site/content.h"

#include <map>

#include "render/ambient/routine/compiler.h"
#include "render/ambient/town/absence.h"
#include "soi/ambient/rigs.h"

namespace soi::ambient {
namespace {

/// How far from a field's origin its lanes, headland and stook reach, in local units.
float field_local_radius(const FieldStyle& style) {
  float radius = glm::length(style.stook);
  for (const Lane& lane : {style.lanes[0], style.lanes[1], style.headland}) {
    radius = std::max({radius, glm::length(lane.from), glm::length(lane.to)});
  }
  return radius;
}

NationKit nation_kit(std::size_t index, const Catalog& catalog, const Tuning& tuning,
                     const RoutineCompiler& compiler, std::span<const BodyKit> bodies) {
  const Nation& nation = catalog.nations[index];
  std::vector<Problem> unheard;
  NationKit kit{.id = static_cast<NationId>(index),
                .knobs = resolve_knobs(tuning, nation.name),
                .repertoire = Repertoire(catalog, nation.rig),
                .bodies = bodies,
                .programs = compiler.compile({&tuning, nation.name}, unheard)};
  const std::optional<Clip> wings = catalog.find_clip("fly");
  for (Program& program : kit.programs) {
    const auto can_play = [&](const Casting& part) {
      const Repertoire& repertoire = kit.repertoire_of(part.body);
      // Nobody flies on a fallback.
      const bool grounded = part.flies && repertoire[*wings].clip != *wings;
      return repertoire.height() > 0.0F && !grounded &&
             !(needs_its_clips(program.when) && repertoire.first_lacking(part.clips));
    };
    if (program.sound && program.when != Trigger::Gag) {
      const float pace = kit.repertoire_of(program.cast[0].body).pace();
      program.pace = {program.pace.least * pace, program.pace.most * pace};
    }
    kit.can_play.push_back(program.sound && can_play(program.cast[0]) &&
                           (program.companion.empty() || can_play(program.cast[1])));
  }
  return kit;
}

}  // namespace

Content::Content(const Catalog& given, const Tuning& tuning, Store* store)
    : catalog(given), town(resolve_knobs(tuning)) {
  std::vector<Problem> unheard;
  mend_registries(catalog, unheard);
  for (const PoolInfo& pool : catalog.pools) pools.push_back(read_pool(pool, tuning, unheard));
  for (const Body& body : catalog.bodies) bodies.push_back({{catalog, body.rig}, body.animal});
  const std::size_t nation_count = catalog.nations.size();
  for (HomeStyle& style : catalog.home_styles) {
    const LostFeatures lost = mend_style(style, nation_count, unheard);
    house_kits.push_back({style.site, style.nation, lost, Layout(style)});
  }
  for (FieldStyle& style : catalog.field_styles) {
    const LostFeatures lost = mend_style(style, nation_count, unheard);
    field_kits.push_back({"farm", style.nation, lost, Layout(style)});
  }

  const RoutineCompiler compiler(catalog);
  programs = compiler.compile({&tuning}, unheard);
  std::map<std::string_view, std::vector<const Program*>> by_site;
  for (const Program& program : programs) {
    if (!program.sound) continue;
    by_site[catalog.routines[static_cast<std::size_t>(program.id)].at].push_back(&program);
    if (program.when == Trigger::Visit &&
        std::count(visit_pools.begin(), visit_pools.end(), program.pool) == 0) {
      visit_pools.push_back(program.pool);
    }
  }
  visitors_are_townsfolk = visit_pools == std::vector<std::uint8_t>{kTownsfolkPool};

  // A building may be given to any nation, so its bounds hold the largest of them all.
  float doorstep = 0.0F;
  float plume_size = 0.0F;
  float tallest = 0.0F;
  for (std::size_t i = 0; i < nation_count; ++i) {
    NationKit& nation = nations.emplace_back(nation_kit(i, catalog, tuning, compiler, bodies));
    nation.store = store;
    doorstep = std::max(doorstep, doorstep_reach(nation.knobs.home));
    plume_size =
        std::max({plume_size, nation.knobs.home.smoke_size_min, nation.knobs.home.smoke_size_max});
    tallest = std::max(tallest, nation.repertoire.height());
  }

  const float boldest = catalog.customs.smoke_boldness > 0.0F ? kBoldestSmoke : 1.0F;
  tallest_visitor = tallest;
  for (const BodyKit& body : bodies)
    tallest_visitor = std::max(tallest_visitor, body.repertoire.height());

  const auto bounds = [&](const SiteKit& kit, float local_radius, float margin) {
    return StyleBounds{std::max(local_radius, kit.local_roam), margin, !kit.lost.everything,
                       nation_count};
  };
  for (std::size_t i = 0; i < house_kits.size(); ++i) {
    const HomeStyle& style = catalog.home_styles[i];
    SiteKit& kit = house_kits[i];
    kit.local_roam = door_local_radius(style.door);
    kit.roam_margin = doorstep;
    give_routines(kit, by_site[style.site], *this);
    house_bounds.push_back(
        bounds(kit, home_local_radius(style, plume_size * boldest), kit.roam_margin));
    house_bounds.back().is_public = style.is_public;
  }
  field_scan_distance = town.farm.stook_distance;
  for (std::size_t i = 0; i < field_kits.size(); ++i) {
    // Room for a body, its shadow, and a lane that a hill lifts above the field's origin.
    constexpr float kMarginInHeights = 5.0F;
    SiteKit& kit = field_kits[i];
    kit.local_roam = std::max(field_local_radius(catalog.field_styles[i]),
                              glm::length(catalog.field_styles[i].gate));
    kit.roam_margin = kMarginInHeights * tallest;
    give_routines(kit, by_site["farm"], *this);
    if (kit.commutes) kit.roam_margin += kLongestCommute;
    field_bounds.push_back(bounds(kit, 0.0F, kit.roam_margin));
    field_scan_distance =
        std::max(field_scan_distance, kit.farthest + kit.local_roam + kit.roam_margin);
  }
}

}  // namespace soi::ambient
