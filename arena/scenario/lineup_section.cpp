#include <glm/trigonometric.hpp>

#include "arena/limits.h"
#include "arena/scenario/sections.h"
#include "soi/ambient/rigs.h"

namespace soi::arena {

std::vector<LineupEntry> read_lineup(JsonObject& root, const Coordinates& coordinates,
                                     const ambient::Catalog& catalog) {
  const auto clips = entry_names(catalog.clips);
  const auto nations = entry_names(catalog.nations);
  const auto props = entry_names(catalog.props);
  std::vector<LineupEntry> lineup;
  root.for_each("lineup", kMaxLineup, [&](const JsonValue& value) {
    JsonObject object(value);
    LineupEntry entry;
    ambient::ActorRequest& actor = entry.actor;
    actor.owner = LineupEntry::kFirstOwner + lineup.size();
    if (const auto role = object.find("role"))
      actor.role = role->choice_of<ambient::Role>(kRoleNames);
    const JsonValue clip = object.require("clip");
    actor.clip = clip.choice_of<ambient::Clip>(clips);
    actor.previous_clip = actor.clip;
    const auto label = object.find("label");
    entry.label = label ? label->text() : std::string(name_in(clips, actor.clip));
    const glm::vec2 position = coordinates.position(object);
    actor.position = {position.x, 0.0F, position.y};
    object.read("y", {0.0, 100.0}, actor.position.y);
    if (const auto yaw = object.find("yaw")) actor.yaw = glm::radians(yaw->real(kAngles));
    if (const auto nation = object.find("nation")) {
      actor.nation = nation->choice_of<ambient::NationId>(nations);
    }
    if (const auto body = object.find("body")) {
      actor.body = body->choice_of<ambient::BodyId>(entry_names(catalog.bodies));
    }
    if ((*rig_of(actor, catalog))[actor.clip].seconds <= 0.0F) clip.fail("no body has this clip");
    if (const auto outfit = object.find("outfit")) {
      outfit->for_one_or_each(props.size(), [&](const JsonValue& prop) {
        actor.outfit = actor.outfit | static_cast<ambient::Outfit>(1U << prop.choice(props));
      });
    }
    if (const auto lod = object.find("lod"))
      actor.lod = lod->choice_of<ambient::CreatureLOD>(kLodNames);
    actor.seed = static_cast<std::uint32_t>(lineup.size());
    object.read("seed", {0.0, 4294967295.0}, actor.seed);
    object.read("scale", {0.1, 10.0}, actor.scale);
    object.read("phase", kShares, actor.phase);
    entry.frozen = object.find("phase").has_value();
    object.pass_over_rest();
    lineup.push_back(entry);
  });
  return lineup;
}

}  // namespace soi::arena
