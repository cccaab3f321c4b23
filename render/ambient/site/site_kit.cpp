#include "render/ambient/site/site_kit.h"

#include <set>

#include "render/ambient/routine/performance.h"
#include "render/ambient/site/content.h"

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
  const bool has_door = kit.layout.door.width > 0.0F;
  bool fits = (program.when != Trigger::Outing && program.when != Trigger::Gag) ||
              kit.layout.field != nullptr || has_door;
  float roam = kit.local_roam;
  program.for_each_place([&](Place place, bool goes) {
    if (place.kind == PlaceKind::Stook && kit.lost.stook) fits = false;
    if (place.kind == PlaceKind::Inside && !has_door) fits = false;
    if (place.kind != PlaceKind::Spot) return;
    const std::size_t seats = kit.layout.seats(place.spot, program);
    fits = fits && seats > 0;
    for (std::size_t seat = 0; goes && seat < seats; ++seat) {
      const NamedPoint& spot = *kit.layout.find(place.spot, program, seat);
      // The way there may lead round a corner of the walls.
      roam =
          std::max({roam, glm::length(raised(spot.point, spot.height)),
                    glm::length(spot.via.value_or(spot.point)), glm::length(kit.layout.walls_max)});
    }
  });
  if (!fits) return false;
  kit.local_roam = roam;
  for (const std::vector<Instruction>* part : {&program.steps, &program.companion}) {
    for (const Instruction& step : *part) {
      if (step.go.kind == PlaceKind::Ahead)
        kit.roam_margin = std::max(kit.roam_margin, step.distance);
      kit.roam_margin = std::max(kit.roam_margin, step.within + 1.0F);
    }
  }
  if (program.when == Trigger::Visit) return true;
  kit.least_pixels = std::min(kit.least_pixels, pool.min_pixels);
  kit.farthest = std::max(kit.farthest, pool.max_distance);
  return true;
}

void reserve_spots(const Program& program, const Content& content, SiteKit& kit) {
  const bool visit = program.when == Trigger::Visit;
  std::set<const NamedPoint*> listed;
  for (const std::vector<Instruction>* part : {&program.steps, &program.companion}) {
    for (const Instruction& step : *part) {
      const std::size_t seats =
          step.go.kind == PlaceKind::Spot ? kit.layout.seats(step.go.spot, program) : 0;
      const bool for_two =
          visit && !program.companion.empty() && step.go.spot == program.seat().spot;
      for (std::size_t seat = 0; seat < seats && !step.flies; ++seat) {
        const NamedPoint* spot = kit.layout.find(step.go.spot, program, seat);
        if (!listed.insert(spot).second) continue;
        const BodyId body = program.cast[0].body;
        const bool animal =
            body != kNationsBody && content.bodies[static_cast<std::size_t>(body)].animal;
        kit.reserved.push_back({program.id, program.when, step.go.spot, spot->point,
                                spot->look.value_or(glm::vec2(0.0F)),
                                for_two && program.met ? content.town.home.talk_distance : 0.0F,
                                animal                    ? 0.0F
                                : for_two && !program.met ? 0.42F
                                                          : step.within});
      }
    }
  }
}

/// The most that a visitor's own steps take, the walks between them aside.
float longest_steps(const Program& program, const NationKit& nation) {
  float longest = 0.0F;
  for (std::size_t part = 0; part < (program.companion.empty() ? 1U : 2U); ++part) {
    const std::vector<Instruction>& steps = part == 0 ? program.steps : program.companion;
    const MotionStyle style = nation.style_of({}, program, part);
    Unheard unheard;
    Mover mover(style, {}, 0.0, unheard);
    const double seconds =
        perform({.program = &program, .steps = steps, .spare_seconds = 0.0F}, mover).end;
    const auto walks = std::count_if(steps.begin(), steps.end(),
                                     [](const Instruction& step) { return bool(step.go); });
    constexpr float kWalkAboutTheSite = 5.0F;
    longest = std::max(
        longest, static_cast<float>(seconds) + kWalkAboutTheSite * static_cast<float>(walks - 2));
  }
  return longest;
}

void add_visit(const Program& program, const Content& content, SiteKit& kit) {
  const Place seat = program.seat();
  constexpr std::size_t kMostSeats = 255;
  const std::size_t seats = seat.kind == PlaceKind::Spot     ? kit.layout.seats(seat.spot, program)
                            : seat.kind == PlaceKind::Inside ? 0
                                                             : 1;
  VisitKit visit{program.id, seat.spot, static_cast<std::uint8_t>(std::min(seats, kMostSeats))};
  program.for_each_place([&](Place place, bool goes) {
    if (goes && place.kind == PlaceKind::Spot && kit.layout.seats(place.spot, program) < seats)
      visit.shares_a_spot = true;
  });
  for (const NationKit& nation : content.nations) {
    if (!nation.plays(program.id)) continue;
    const Program& own = nation.program(program.id);
    const FloatRange stay = own.seconds.value_or(kUsualStay);
    // For the turns on arriving and leaving, and for a companion who does so later.
    const float margin = kChangeOver + 2.5F + (own.companion.empty() ? 0.0F : own.gap + 2.0F);
    visit.window = std::max(visit.window,
                            std::max({stay.least, stay.most, longest_steps(own, nation)}) + margin);
    kit.slowest_visit = std::min({kit.slowest_visit, own.pace.least, own.pace.most});
  }
  if (visit.window > 0.0F) kit.visits.push_back(visit);
}

/// Routines that share their seats must share their windows.
void agree_on_windows(SiteKit& kit) {
  for (VisitKit& visit : kit.visits) {
    for (const VisitKit& other : kit.visits) {
      if (other.seat != visit.seat || other.seats == 0 || visit.seats == 0) continue;
      visit.window = std::max(visit.window, other.window);
      visit.seats = std::min(visit.seats, other.seats);
    }
    kit.longest_window = std::max(kit.longest_window, visit.window);
  }
}

void add_loop(const Program& program, SiteKit& kit) {
  for (const std::uint8_t post : program.posts) {
    if ((kit.lost.posts >> post & 1U) == 0) kit.posts[post].push_back(program.id);
  }
  kit.lives_on_stubble = kit.lives_on_stubble || program.crop == Crop::Stubble;
  kit.commutes =
      kit.commutes || (!program.posts.empty() && (program.keeps_hours() || program.flees));
  if (!program.posts.empty()) return;
  // Higher slots are those of walkers, and of those who meet them.
  constexpr std::size_t kMostLoops = 120;
  const Place place = program.seat();
  const std::size_t seats =
      place.kind == PlaceKind::Spot ? kit.layout.seats(place.spot, program) : 1;
  for (std::size_t seat = 0; seat < seats && kit.loops.size() < kMostLoops; ++seat) {
    kit.loops.push_back({program.id, static_cast<std::uint8_t>(seat)});
  }
}

}  // namespace

void give_routines(SiteKit& kit, const std::vector<const Program*>& programs,
                   const Content& content) {
  kit.least_pixels = kit.slowest_visit = std::numeric_limits<float>::max();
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
    if (program->when == Trigger::Loop) add_loop(*program, kit);
    if (program->when == Trigger::Visit) add_visit(*program, content, kit);
    if (program->when != Trigger::Outing && program->when != Trigger::Gag)
      reserve_spots(*program, content, kit);
  }
  kit.rotas = sort_into_rotas(resting);
  agree_on_windows(kit);
}

}  // namespace soi::ambient
