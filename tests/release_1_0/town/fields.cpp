// Describes each field's crew and stook. Where a worker is in his loop is left out.

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <set>

#include "town.h"

namespace town {
namespace {

float distance_to(const amb::Lane& lane, const amb::Field& field, glm::vec3 position) {
  const glm::vec3 from = field.transform * glm::vec4(lane.from.x, 0.0F, lane.from.y, 1.0F);
  const glm::vec3 run = field.transform * glm::vec4(lane.to.x, 0.0F, lane.to.y, 1.0F) - from;
  const float along = glm::dot(position - from, run) / glm::dot(run, run);
  return glm::distance(position, from + run * std::clamp(along, 0.0F, 1.0F));
}

std::string strip_under(const amb::FieldStyle& style, const amb::Field& field, glm::vec3 position) {
  const auto holds = [&](const amb::Lane& lane) {
    return distance_to(lane, field, position) < 0.5F;
  };
  if (holds(style.lanes[0])) return "lane 1";
  if (holds(style.lanes[1])) return "lane 2";
  return holds(style.headland) ? "the headland" : "the crop";
}

/// Every different way in which a worker is seen in five minutes, which is one for each.
std::set<std::string> watch_crew(amb::Ambient& life, const amb::Field& field,
                                 const amb::FieldStyle& style) {
  std::set<std::string> crew;
  for (int time = 0; time < 300; time += 2) {
    for (const amb::ActorRequest& worker : life.update(frame_at(time), {}, {&field, 1}).actors) {
      std::string text = (field.growth < 1.0F ? "growing: slot " : "ripe: slot ") +
                         std::to_string(worker.slot) + looks_of(worker) +
                         (has(worker.outfit, amb::Outfit::Hat) ? " hat" : " no hat");
      // On a ripe field the hand goes to and from the stook.
      if (field.growth < 1.0F || worker.slot < 2)
        text += " on " + strip_under(style, field, worker.position);
      crew.insert(text);
    }
  }
  return crew;
}

}  // namespace

std::vector<Passage> describe_fields(const Town& town) {
  // A nap takes a hat off and a worker out of his lane, and its time is not promised.
  amb::Tuning tuning = town.tuning;
  if (const amb::Tuning::Error error = tuning.set("farm.nap_share", 0.0)) return {{*error}};

  std::vector<Passage> passages;
  for (amb::Field field : town.fields) {
    const amb::FieldStyle& style = town.catalog.field_styles[static_cast<std::size_t>(field.style)];
    Passage passage{"field " + std::to_string(field.id) + ", " + style.name + ", " + town.name +
                    " tuning"};
    for (const float growth : {0.5F, 1.0F}) {
      field.growth = growth;
      amb::Ambient life(town.catalog, tuning);
      for (const std::string& worker : watch_crew(life, field, style)) passage.push_back(worker);
      for (const amb::Stook& stook : life.output().stooks) {
        passage.push_back("stook of " + std::to_string(stook.sheaves) + " at" +
                          figures(stook.position) + " yaw" + figure(stook.yaw) + " colour" +
                          figures(stook.color));
      }
    }
    passages.push_back(passage);
  }
  return passages;
}

}  // namespace town
