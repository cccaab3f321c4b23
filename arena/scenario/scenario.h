#pragma once

// A scenario or map as plain data, already checked. All coordinates are world units.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "arena/checks/check.h"
#include "arena/tuning/settings.h"
#include "game/world_setup.h"
#include "render/draw/view.h"
#include "soi/ambient/output.h"
#include "soi/ambient/tuning.h"

namespace soi::arena {

/// The members of a CameraPose to replace.
struct CameraChange {
  std::optional<glm::vec3> center{};
  std::optional<float> distance{};
  std::optional<float> tilt_deg{};
  std::optional<float> yaw_deg{};
  std::optional<float> fov_y_deg{};
};

/// What events do. Each `over` is in seconds.
namespace action {
struct Set {
  game::EntityId id = 0;
  game::BuildingChange change{};
};
struct Destroy {
  game::EntityId id = 0;
};
struct Builder {
  game::EntityId id = 0;
  game::BuilderTask task = game::BuilderTask::None;
};
struct Hour {
  double to = 0.0;
  double over = 0.0;
};
struct Night {
  double to = 0.0;
  double over = 0.0;
};
struct Camera {
  CameraChange change{};
  double over = 0.0;
};
struct Fog {
  std::vector<game::Circle> visible{};
};
struct Build {
  game::BuildingSpec building{};
};
struct Remove {
  game::EntityId id = 0;
};
struct Gag {
  game::EntityId id = 0;
};
struct Wind {
  glm::vec2 to{0.0F};
  double over = 0.0;
};
struct Alarm {
  game::Circle circle{};
  double seconds = 0.0;
};
struct Rain {
  float to = 0.0F;
  double over = 0.0;
};
}  // namespace action

using Action = std::variant<action::Set, action::Destroy, action::Builder, action::Hour,
                            action::Night, action::Camera, action::Fog, action::Build,
                            action::Remove, action::Gag, action::Wind, action::Alarm, action::Rain>;
inline constexpr Names<std::variant_size_v<Action>> kActionNames{
    "set",   "destroy", "builder", "hour", "night", "camera", "fog",
    "build", "remove",  "gag",     "wind", "alarm", "rain"};

struct Event {
  double at = 0.0;
  Action action{};
  std::size_t index = 0;  ///< Its place in the file's list.
};

/// Someone who stands on a spot and plays one clip, for review.
struct LineupEntry {
  /// In a trace, the first has this owner and the others follow.
  static constexpr game::EntityId kFirstOwner = 1'000'001;

  ambient::ActorRequest actor{};  ///< Its position's y counts from the ground.
  std::string label{};
  bool frozen = false;                 ///< At the actor's phase. Otherwise the clip loops.
  std::vector<std::string> details{};  ///< Further lines of the label.
};

/// A map is read as Standard of Iron reads it: it may lack more, and its hills are plateaus. Its
/// own camera, and the events that move it, are ignored.
enum class LoadAs : std::uint8_t { Scenario, Map };

/// What a scenario was read from.
struct ScenarioOrigin {
  std::shared_ptr<const std::string> bytes{};
  std::string file{};
  LoadAs mode = LoadAs::Scenario;
  bool on_disk = false;  ///< Otherwise `file` is only a name.
};

struct Scenario {
  std::string name{};
  std::string description{};
  double duration = 30.0;
  ambient::Quality quality = ambient::Quality::High;
  game::WorldSetup world{};                    ///< Fog is off until a caller enables it.
  std::optional<render::CameraPose> camera{};  ///< Without one, the town is framed.
  std::vector<Event> events{};                 ///< By time, then by place in the file.
  std::vector<LineupEntry> lineup{};
  std::vector<Check> checks{};
  std::vector<std::string> notes{};  ///< What the loader passed over or fell back from.
  QStringList packs{};               ///< Its own, as paths from the working folder.
  Settings settings{};               ///< With every pack, as they were when it was loaded.
  QStringList settings_notes{};
  Life life = Life::Doorstep;  ///< Its own. The one in force is that of `settings`.
  QString tuning{};            ///< The last of `packs`, if it is the one that the window saves to.
  ScenarioOrigin origin{};
};

}  // namespace soi::arena
