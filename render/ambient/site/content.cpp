#include "render/ambient/site/content.h"

#include <map>
#include <set>

#include "render/ambient/routine/compiler.h"

namespace soi::ambient {
namespace {

/// Stands for all of the places by a door that the library works out.
constexpr std::uint64_t kDoorstepSpot = 0;

/// Where the program's people stay.
std::set<std::uint64_t> spots_taken(const Program& program) {
  std::set<std::uint64_t> spots;
  for (const std::vector<Instruction>* part : {&program.steps, &program.companion}) {
    for (const Instruction& step : *part) {
      if (!step.go || &step == &part->back()) continue;
      spots.insert(step.go.kind == PlaceKind::Spot ? step.go.spot : kDoorstepSpot);
    }
  }
  return spots;
}

bool hours_overlap(const Program& a, const Program& b) {
  return !a.hours || !b.hours || a.is_in_hours(b.hours->from) || b.is_in_hours(a.hours->from);
}

std::vector<RotaKit> sort_into_rotas(const std::vector<const Program*>& programs) {
  std::vector<std::set<std::uint64_t>> spots;
  std::vector<std::size_t> leaders;
  const auto share_a_spot = [&](std::size_t a, std::size_t b) {
    return std::any_of(spots[a].begin(), spots[a].end(),
                       [&](std::uint64_t spot) { return spots[b].contains(spot); });
  };
  for (std::size_t i = 0; i < programs.size(); ++i) {
    spots.push_back(spots_taken(*programs[i]));
    leaders.push_back(i);
    for (std::size_t other = 0; other < i; ++other) {
      if (!hours_overlap(*programs[i], *programs[other]) || !share_a_spot(i, other)) continue;
      const std::size_t first = std::min(leaders[i], leaders[other]);
      const std::size_t second = std::max(leaders[i], leaders[other]);
      std::replace(leaders.begin(), leaders.end(), second, first);
    }
  }

  std::vector<RotaKit> rotas;
  std::vector<std::uint8_t> rota_of(programs.size());
  for (std::size_t i = 0; i < programs.size(); ++i) {
    rota_of[i] = leaders[i] == i ? static_cast<std::uint8_t>(rotas.size()) : rota_of[leaders[i]];
    RotaKit& rota = leaders[i] == i ? rotas.emplace_back() : rotas[rota_of[i]];
    rota.routines.push_back(programs[i]->id);
    rota.uses_the_doorstep = rota.uses_the_doorstep || spots[i].contains(kDoorstepSpot);
  }
  for (std::size_t i = 0; i < programs.size(); ++i) {
    std::vector<std::uint8_t>& rivals = rotas[rota_of[i]].rivals;
    for (std::size_t other = 0; other < programs.size(); ++other) {
      const bool known = std::count(rivals.begin(), rivals.end(), rota_of[other]) > 0;
      if (rota_of[other] != rota_of[i] && !known && share_a_spot(i, other))
        rivals.push_back(rota_of[other]);
    }
  }
  return rotas;
}

/// Gives the kit the program if it has all that the program needs, and widens its reach.
bool admit(const Program& program, const PoolRules& pool, SiteKit& kit) {
  bool fits = program.when == Trigger::Rest || program.when == Trigger::Loop ||
              kit.layout.field != nullptr || kit.layout.door.width > 0.0F;
  float roam = kit.local_roam;
  program.for_each_place([&](Place place, bool goes) {
    if (place.kind == PlaceKind::Stook && kit.lost.stook) fits = false;
    if (place.kind != PlaceKind::Spot) return;
    const std::optional<glm::vec2> spot = kit.layout.find(place.spot, program);
    fits = fits && spot.has_value();
    // The way there may lead round a corner of the walls.
    if (spot && goes)
      roam = std::max({roam, glm::length(*spot), glm::length(kit.layout.walls_max)});
  });
  if (!fits) return false;
  kit.local_roam = roam;
  for (const std::vector<Instruction>* part : {&program.steps, &program.companion}) {
    for (const Instruction& step : *part) {
      if (step.go.kind == PlaceKind::Ahead)
        kit.roam_margin = std::max(kit.roam_margin, step.distance);
    }
  }
  kit.least_pixels = std::min(kit.least_pixels, pool.min_pixels);
  kit.farthest = std::max(kit.farthest, pool.max_distance);
  return true;
}

void give_routines(SiteKit& kit, const std::vector<const Program*>& programs,
                   const Content& content) {
  kit.least_pixels = std::numeric_limits<float>::max();
  if (kit.lost.people) return;
  std::vector<const Program*> resting;
  for (const Program* program : programs) {
    if (!admit(*program, content.pools[program->pool], kit)) continue;
    for (const Casting& part : program->cast) {
      if (part.body == kNationsBody) continue;
      const Repertoire& body = content.bodies[static_cast<std::size_t>(part.body)].repertoire;
      kit.tallest_body = std::max(kit.tallest_body, body.height());
    }
    if (program->when == Trigger::Outing) kit.outings.push_back(program->id);
    if (program->when == Trigger::Rest) resting.push_back(program);
    if (program->when == Trigger::Gag) kit.gags.push_back(program->id);
    if (program->when != Trigger::Loop) continue;
    if (program->posts.empty()) kit.loops.push_back(program->id);
    for (const std::uint8_t post : program->posts) {
      if ((kit.lost.posts >> post & 1U) == 0) kit.posts[post].push_back(program->id);
    }
  }
  kit.rotas = sort_into_rotas(resting);
}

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
  const auto can_play = [&kit](const Casting& part) {
    const Repertoire& repertoire = kit.repertoire_of(part.body);
    return repertoire.height() > 0.0F && !repertoire.first_lacking(part.clips);
  };
  for (const Program& program : kit.programs) {
    kit.can_play.push_back(program.sound && can_play(program.cast[0]) &&
                           (program.companion.empty() || can_play(program.cast[1])));
  }
  return kit;
}

}  // namespace

Content::Content(const Catalog& given, const Tuning& tuning)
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
    if (program.sound)
      by_site[catalog.routines[static_cast<std::size_t>(program.id)].at].push_back(&program);
  }
  // A building may be given to any nation, so its bounds hold the largest of them all.
  float doorstep = 0.0F;
  float plume_size = 0.0F;
  float tallest = 0.0F;
  for (std::size_t i = 0; i < nation_count; ++i) {
    const NationKit& nation =
        nations.emplace_back(nation_kit(i, catalog, tuning, compiler, bodies));
    doorstep = std::max(doorstep, doorstep_reach(nation.knobs.home));
    plume_size =
        std::max({plume_size, nation.knobs.home.smoke_size_min, nation.knobs.home.smoke_size_max});
    tallest = std::max(tallest, nation.repertoire.height());
  }

  const float boldest = catalog.customs.smoke_boldness > 0.0F ? kBoldestSmoke : 1.0F;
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
    field_bounds.push_back(bounds(kit, 0.0F, kit.roam_margin));
    field_scan_distance =
        std::max(field_scan_distance, kit.farthest + kit.local_roam + kit.roam_margin);
  }
}

}  // namespace soi::ambient
