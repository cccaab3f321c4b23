#include "arena/scenario/rig_lineup.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "arena/errors.h"
#include "arena/text.h"
#include "soi/ambient/model.h"
#include "soi/ambient/rigs.h"

namespace soi::arena {
namespace {

constexpr std::size_t kLettersInALine = 26;
constexpr std::size_t kLinesOfFallbacks = 2;

const std::string& name_of(ambient::Clip clip, const ambient::Catalog& catalog) {
  return catalog.clips[static_cast<std::size_t>(clip)].name;
}

/// An actor of that body, or of that nation.
ambient::ActorRequest actor_named(const std::string& name, const ambient::Catalog& catalog) {
  const auto is_it = [&](const auto& entry) { return folded(entry.name) == folded(name); };
  if (const auto body = std::ranges::find_if(catalog.bodies, is_it); body != catalog.bodies.end()) {
    return {.body = static_cast<ambient::BodyId>(body - catalog.bodies.begin())};
  }
  const auto nation = std::ranges::find_if(catalog.nations, is_it);
  if (nation == catalog.nations.end()) {
    throw InputError("there is no rig " + in_quotes(name) + " to line up" +
                     hint(ambient::nearest_name(printable(name), lineup_rigs(catalog))));
  }
  return {.nation = static_cast<ambient::NationId>(nation - catalog.nations.begin()),
          .body = catalog.find_body(nation->body).value_or(ambient::kNationsBody)};
}

std::string elided(const std::string& name) {
  const QString text = QString::fromStdString(name);
  constexpr qsizetype kEnd = kLettersInALine / 2 - 1;
  return text.size() > 2 * kEnd ? (text.first(kEnd) + "…" + text.last(kEnd)).toStdString() : name;
}

/// "for talk, listen,", "despair and 3 more".
void add_fallbacks(const std::vector<std::string>& names, std::vector<std::string>& lines) {
  if (names.empty()) return;
  const std::size_t last_line = lines.size() + kLinesOfFallbacks;
  lines.push_back("for " + names.front());
  for (std::size_t i = 1; i < names.size(); ++i) {
    if (lines.back().size() + names[i].size() < kLettersInALine) {
      lines.back() += ", " + names[i];
    } else if (lines.size() < last_line) {
      lines.back() += ',';
      lines.push_back(names[i]);
    } else {
      return lines.push_back("and " + std::to_string(names.size() - i) + " more");
    }
  }
}

LineupEntry entry_for(ambient::ActorRequest actor, const ambient::Rig& rig,
                      const ambient::RigGaps& gaps, const ambient::Catalog& catalog) {
  const std::string& name = name_of(actor.clip, catalog);
  LineupEntry entry{actor, name};
  if (const auto* clip = rig.model && rig.model->rig && !rig.model->files.empty()
                             ? rig.model->rig->find_clip(name)
                             : nullptr) {
    entry.details = {clip->animation.empty() ? "(blended)" : '"' + elided(clip->animation) + '"'};
  }
  const ambient::ClipTiming timing = rig[actor.clip];
  entry.details.push_back(fixed_number(timing.seconds, 2) + " s");
  if (timing.stride > 0.0F) entry.details.back() += ", stride " + fixed_number(timing.stride, 3);
  std::vector<std::string> asked;
  for (const ambient::RigGaps::Fallback& fallback : gaps.fallbacks) {
    if (fallback.played == actor.clip) asked.push_back(name_of(fallback.asked, catalog));
  }
  add_fallbacks(asked, entry.details);
  return entry;
}

std::string gaps_text(const ambient::RigGaps& gaps, const ambient::Catalog& catalog) {
  std::string text = "Every clip of the rig, playing on the spot.";
  for (const ambient::RigGaps::Fallback& fallback : gaps.fallbacks) {
    text += '\n' + name_of(fallback.asked, catalog) + " falls back to " +
            name_of(fallback.played, catalog) + '.';
  }
  for (const ambient::RoutineId routine : gaps.left_out) {
    text += "\nThe routine " + catalog.routines[static_cast<std::size_t>(routine)].name +
            " is left out.";
  }
  return text;
}

/// In rows that fill a wide picture, with room under each for its label.
render::CameraPose arrange(std::vector<LineupEntry>& lineup, const ambient::Rig& rig) {
  const ambient::ModelBox box = rig.model ? rig.model->bounds : ambient::ModelBox{};
  const glm::vec2 step{std::max(1.75F * rig.height, 1.15F * (box.high.z - box.low.z)),
                       4.2F * rig.height};
  const auto columns =
      static_cast<std::size_t>(std::ceil(std::sqrt(2.0 * static_cast<double>(lineup.size()))));
  const glm::vec2 grid{std::min(columns, lineup.size()), (lineup.size() + columns - 1) / columns};
  for (std::size_t i = 0; i < lineup.size(); ++i) {
    const glm::vec2 at = (glm::vec2(i % columns, i / columns) - (grid - 1.0F) / 2.0F) * step;
    lineup[i].actor.position = {at.x, 0.0F, at.y};
    lineup[i].actor.owner = LineupEntry::kFirstOwner + i;
  }
  constexpr float kTilt = 32.0F;
  constexpr float kFieldOfView = 16.0F;
  const float across =
      std::max(0.7F * grid.x * step.x, 1.15F * grid.y * step.y * std::sin(glm::radians(kTilt)));
  return {{0.0F, 0.2F * rig.height, 0.0F},
          across / (2.0F * std::tan(glm::radians(kFieldOfView / 2.0F))),
          kTilt,
          0.0F,
          kFieldOfView};
}

}  // namespace

std::vector<std::string> lineup_rigs(const ambient::Catalog& catalog) {
  std::vector<std::string> names;
  for (const ambient::Body& body : catalog.bodies) {
    if (body.rig.model || !body.animal) names.push_back(body.name);
  }
  for (const ambient::Nation& nation : catalog.nations) {
    if (nation.body.empty() && !catalog.find_body(nation.name)) names.push_back(nation.name);
  }
  return names;
}

Scenario rig_lineup(Scenario town, const std::string& name) {
  Scenario scenario{.name = "line-up of " + name, .duration = 8.0};
  scenario.world.day.hour = town.world.day.hour;
  scenario.world.designs = std::move(town.world.designs);
  scenario.life = town.life;
  scenario.packs = std::move(town.packs);
  scenario.tuning = std::move(town.tuning);
  scenario.settings = std::move(town.settings);
  scenario.settings_notes = std::move(town.settings_notes);

  const ambient::Catalog& catalog = scenario.settings.catalog;
  ambient::ActorRequest actor = actor_named(name, catalog);
  actor.yaw = glm::radians(60.0F);
  const ambient::Rig& rig = *rig_of(actor, catalog);
  const ambient::RigGaps gaps = gaps_of(actor.body, catalog);
  scenario.description = gaps_text(gaps, catalog);
  for (std::size_t i = 0; i < catalog.clips.size(); ++i) {
    actor.clip = actor.previous_clip = static_cast<ambient::Clip>(i);
    if (rig[actor.clip].seconds > 0.0F)
      scenario.lineup.push_back(entry_for(actor, rig, gaps, catalog));
  }
  if (!scenario.lineup.empty()) scenario.camera = arrange(scenario.lineup, rig);
  return scenario;
}

}  // namespace soi::arena
