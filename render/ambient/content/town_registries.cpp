// The clips, props and animals that the town's routines name.

#include "render/ambient/content/town_registries.h"

#include <utility>

#include "soi/ambient/town_figures.h"

namespace soi::ambient {
namespace {

struct AnimalRow {
  const char* name;
  float height;
  ClipTiming walk;
  ClipTiming run;
  std::vector<std::pair<const char*, float>> seconds;  ///< Of its other clips.
};

// Small animals are larger than life beside a person 0.9 tall, so that they show from above.
std::vector<AnimalRow> animal_rows() {
  return {{"hen", 0.3F, {0.55F, 0.16F}, {0.28F, 0.36F}, {{"peck", 1.6F}, {"scratch", 2.0F}}},
          {"dog",
           0.42F,
           {0.6F, 0.38F},
           {0.4F, 0.85F},
           {{"lie_down", 1.2F}, {"sleep", 2.8F}, {"sniff", 2.4F}}},
          {"goat", 0.52F, {0.75F, 0.38F}, {0.42F, 0.8F}, {{"graze", 4.0F}}},
          {"cat", 0.27F, {0.65F, 0.22F}, {0.34F, 0.5F}, {{"groom", 3.2F}}},
          {"pigeon", 0.18F, {0.4F, 0.08F}, {0.22F, 0.15F}, {{"peck", 1.2F}, {"fly", 0.3F}}},
          {"crow", 0.22F, {0.5F, 0.12F}, {0.28F, 0.22F}, {{"peck", 1.6F}, {"fly", 0.42F}}},
          {"donkey", 0.88F, {0.8F, 0.64F}, {0.55F, 1.3F}, {{"graze", 4.0F}}}};
}

Body animal_body(const AnimalRow& row, const Catalog& catalog) {
  Body body{.name = row.name, .rig = {.height = row.height, .seat_back = 0.0F}, .animal = true};
  body.rig.clips.fill({0.0F});
  body.rig[Clip::Idle] = {6.0F};
  body.rig[Clip::Walk] = row.walk;
  const auto give = [&](const char* name, ClipTiming timing) {
    if (const std::optional<Clip> clip = catalog.find_clip(name)) body.rig[*clip] = timing;
  };
  give("run", row.run);
  for (const auto& [name, seconds] : row.seconds) give(name, {seconds});
  return body;
}

}  // namespace

std::vector<ClipInfo> town_clips() {
  using enum ClipKind;
  const auto clip = [](const char* name, ClipKind kind, float seconds, const char* fallback,
                       Posture posture = Posture::Standing) {
    return ClipInfo{
        .name = name, .kind = kind, .seconds = seconds, .posture = posture, .fallback = fallback};
  };
  return {clip("carry_jar", Gait, 0.85F, "carry_bowl"),
          clip("carry_basket", Gait, 0.85F, "carry_bowl"),
          clip("carry_sack", Gait, 0.85F, "carry_sheaf"),
          clip("carry_lantern", Gait, 0.85F, "walk"),
          clip("lead", Gait, 0.85F, "walk"),
          clip("run", Gait, 0.54F, "hurry"),
          clip("draw_water", Loop, 2.0F, "stare"),
          clip("hawk", Loop, 4.0F, "talk"),
          clip("haggle", Loop, 4.0F, "talk"),
          clip("browse", Loop, 6.0F, "look_around"),
          clip("offer", Loop, 6.0F, "idle"),
          clip("bake", Loop, 4.0F, "sweep"),
          clip("spin", Loop, 3.2F, "idle"),
          clip("wave", Loop, 2.0F, "talk"),
          clip("pray", Loop, 6.0F, "idle", Posture::Kneeling),
          clip("grind", Loop, 1.6F, "scrub", Posture::Kneeling),
          clip("hammer", Stroke, 1.1F, "construct_chisel"),
          clip("chop", Stroke, 2.2F, "construct_chisel"),
          clip("peck", Loop, 1.6F, "idle"),
          clip("scratch", Loop, 2.0F, "peck"),
          clip("fly", Loop, 0.36F, "idle"),
          clip("sniff", Loop, 2.4F, "idle"),
          clip("graze", Loop, 4.0F, "idle"),
          clip("groom", Loop, 3.2F, "idle")};
}

std::vector<PropInfo> town_props() {
  return {{.name = "lantern", .gait = "carry_lantern", .glow = 1.3F},
          {.name = "jar", .gait = "carry_jar", .looks_like = "bowl"},
          {.name = "basket", .gait = "carry_basket", .looks_like = "bowl"},
          {.name = "sack", .gait = "carry_sack", .looks_like = "sheaf"},
          {.name = "hammer", .looks_like = "hoe"},
          {.name = "axe", .looks_like = "hoe"},
          {.name = "spindle"},
          {.name = "peel", .looks_like = "broom"}};
}

std::vector<Body> town_animals(const Catalog& catalog) {
  std::vector<Body> animals;
  for (const AnimalRow& row : animal_rows()) animals.push_back(animal_body(row, catalog));
  return animals;
}

void add_town_registries(Catalog& catalog) {
  for (ClipInfo& clip : town_clips()) {
    if (!catalog.find_clip(clip.name)) catalog.add_clip(std::move(clip));
  }
  for (PropInfo& prop : town_props()) {
    if (!catalog.find_prop(prop.name)) catalog.add_prop(std::move(prop));
  }
  for (Body& body : town_animals(catalog)) {
    if (!catalog.find_body(body.name)) catalog.add_body(std::move(body));
  }
}

}  // namespace soi::ambient
