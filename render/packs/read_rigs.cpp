// [rig.NAME], and a nation's `rig`.

#include <algorithm>
#include <cmath>

#include "render/packs/model_keys.h"
#include "render/packs/words.h"
#include "soi/ambient/rigs.h"
#include "soi/ambient/town_figures.h"

namespace soi::ambient::packs {
namespace {

/// Routines are paced for our civilian. A rig with a slower walk may be hurried this much.
constexpr float kBriskestCadence = 1.25F;
constexpr float kLeastUsualPace = 0.5F;

/// The clips in a posture, if this one leads down to it.
std::vector<std::string> clips_reached_by(Clip clip, const Catalog& catalog) {
  std::vector<std::string> names;
  if (clip != Clip::Kneel && clip != Clip::SitDown && clip != Clip::LieDown) return names;
  for (const ClipInfo& other : catalog.clips) {
    if (other.posture == catalog.clips[static_cast<std::size_t>(clip)].ends && !other.ends)
      names.push_back(other.name);
  }
  return names;
}

/// Adds what the catalog knows of each clip, and its other clips in case the file has their names.
RigRecipe completed(RigRecipe recipe, const Catalog& catalog) {
  for (std::size_t i = 0; i < catalog.clips.size(); ++i) {
    const ClipInfo& info = catalog.clips[i];
    auto clip = std::find_if(recipe.clips.begin(), recipe.clips.end(),
                             [&](const ClipChoice& one) { return one.name == info.name; });
    if (clip == recipe.clips.end()) clip = recipe.clips.insert(clip, {info.name});
    clip->kind = info.kind;
    clip->changes_posture = info.posture != Posture::Standing || info.ends;
    clip->blends_into = clips_reached_by(static_cast<Clip>(i), catalog);
  }
  return recipe;
}

/// A rig may bring clips of its own. Other rigs walk or stand for them.
void add_new_clips(const ModelRig& rig, const Node& table, Reading& reading) {
  Catalog& catalog = reading.catalog;
  const std::vector<ClipInfo> of_the_town = town_clips();
  for (const ModelClip& clip : rig.clips) {
    if (catalog.find_clip(clip.name)) continue;
    const auto known = std::find_if(of_the_town.begin(), of_the_town.end(),
                                    [&](const ClipInfo& info) { return info.name == clip.name; });
    ClipInfo info{.name = clip.name,
                  .kind = clip.kind,
                  .seconds = clip.timing.seconds,
                  .fallback = clip.kind == ClipKind::Gait ? "walk" : "idle"};
    if (known != of_the_town.end() &&
        (known->kind == ClipKind::Gait) == (clip.kind == ClipKind::Gait) &&
        catalog.find_clip(known->fallback)) {
      info = *known;
    }
    if (!catalog.add_clip(std::move(info))) {
      refuse(table.name_place, "there is no room for the clip " + clip.name + "; the limit is " +
                                   std::to_string(kMaxClips));
    }
    reading.names[NameKind::Clip].add(clip.name);
  }
}

float usual_pace(const Rig& rig) {
  const ClipTiming& own = rig[Clip::Walk];
  const ClipTiming civilians = Rig{}.clips[static_cast<std::size_t>(Clip::Walk)];
  const float share = own.stride / own.seconds / (civilians.stride / civilians.seconds);
  return std::round(100.0F * std::clamp(kBriskestCadence * share, kLeastUsualPace, 1.0F)) / 100.0F;
}

void read_rig(const Node& table, Reading& reading) {
  Catalog& catalog = reading.catalog;
  NameList& names = reading.names[NameKind::Body];
  const std::optional<std::size_t> place = names.find(table.name);
  if (!place) admit(table, "rig", catalog.bodies.size(), kMaxPackRigs);
  Body body = place ? catalog.bodies[*place] : Body{table.name};
  RigTable given = rig_table_of(body);
  // The names of one file's nodes and animations mean nothing in another.
  const bool new_file = table.find("model") != nullptr;
  if (new_file) given.recipe = {.height = given.recipe.height};
  read_keys(table, keys_of(given), reading);
  if (given.model.empty()) {
    refuse(table.name_place,
           place ? "the rig " + body.name + " is not from a file; to replace it, give it a model"
                 : no_such("rig", table.name, names.all()) + "; to make it, give it a model");
  }

  const auto model = load_model(given.model, completed(given.recipe, catalog), table, reading);
  if (!model->rig) return;
  add_new_clips(*model->rig, table, reading);
  body.rig = rig_of(model, catalog);
  body.rig.pace = new_file && table.find("pace") == nullptr ? usual_pace(body.rig) : given.pace;
  body.animal =
      given.animal || (table.find("animal") == nullptr && new_file && model->rig->feet.size() > 2);
  for (Nation& nation : catalog.nations) {
    if (nation.body == body.name) nation.rig = body.rig;
  }
  reading.tables[{"rig", body.name}] = &table;
  if (!place) names.add(body.name);
  catalog.add_body(std::move(body));
}

void read_nations_rig(const Node& table, const Node& key, Reading& reading) {
  std::string name;
  read_key(key, {"rig", slot::Name{&name, NameKind::Body}}, reading);
  Catalog& catalog = reading.catalog;
  const std::optional<BodyId> body = catalog.find_body(name);
  if (!body) refuse(key.place, no_such("rig", name, reading.names[NameKind::Body].all()));
  Nation& nation = catalog.nations[reading.names[NameKind::Nation].find(table.name).value_or(0)];
  nation.rig = catalog.bodies[static_cast<std::size_t>(*body)].rig;
  nation.body = name;
  reading.tables[{"nation", nation.name}] = &table;
}

std::string gaps_text(const RigGaps& gaps, const Catalog& catalog) {
  const auto name_of = [&](Clip clip) {
    return catalog.clips[static_cast<std::size_t>(clip)].name;
  };
  std::map<Clip, std::vector<std::string>> asked;
  for (const RigGaps::Fallback& fallback : gaps.fallbacks)
    asked[fallback.played].push_back(name_of(fallback.asked));
  std::vector<std::string> parts;
  parts.reserve(asked.size());
  for (const auto& [played, names] : asked)
    parts.push_back("falls back to " + name_of(played) + " for " + joined(names, ", "));
  std::vector<std::string> routines;
  for (const RoutineId routine : gaps.left_out)
    routines.push_back(catalog.routines[static_cast<std::size_t>(routine)].name);
  if (!routines.empty()) parts.push_back("leaves out the routines " + joined(routines, ", "));
  return joined(parts, "; ");
}

}  // namespace

void note_fallbacks(Reading& reading) {
  const Catalog& catalog = reading.catalog;
  for (std::size_t i = 0; i < catalog.bodies.size(); ++i) {
    const auto table = reading.tables.find({"rig", catalog.bodies[i].name});
    if (table == reading.tables.end()) continue;
    const std::string text = gaps_text(gaps_of(static_cast<BodyId>(i), catalog), catalog);
    if (!text.empty())
      reading.notes.push_back(
          {table->second->name_place, "rig " + catalog.bodies[i].name + ' ' + text});
  }
}

void read_rigs(Reading& reading) {
  reading.names[NameKind::Body] = NameList(names_of(reading.catalog.bodies));
  for (const Node& table : reading.group("rig")) read_rig(table, reading);
  for (const Node& table : reading.group("nation")) {
    if (const Node* key = table.find("rig")) read_nations_rig(table, *key, reading);
  }
}

}  // namespace soi::ambient::packs
