#pragma once

#include <QString>
#include <QStringList>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "arena/scenario/scenario.h"

namespace soi::arena {

enum class Command : std::uint8_t {
  Viewer,
  Batch,
  Help,
  ListScenarios,
  ListKnobs,
  DumpTuning,
  DumpPack
};

/// The command line, checked. What is optional overrides the scenario.
struct Options {
  Command command = Command::Viewer;
  QString scenario{};  ///< At most one of this, `map` and `all` is set.
  QString map{};
  bool all = false;
  QStringList packs{};
  QString tuning_file{};
  std::string dumped_pack{};
  std::optional<Life> life{};

  double start = 0.0;
  std::optional<double> duration{};
  double fps = 30.0;

  glm::ivec2 size{1280, 720};
  double distance_factor = 1.0;
  std::optional<double> hour{};
  std::optional<ambient::Quality> quality{};
  bool fog_of_war = false;
  bool reduced_motion = false;
  bool ambient = true;

  QString artifact_dir = "out";
  std::optional<double> capture_interval{};
  bool clean_capture = false;
  QString video{};
  bool trace = false;
  bool render = true;

  QString lineup{};  ///< A rig whose clips are shown in place of the town.
  QString
      compared{};  ///< A pack that lies on top in a second run, which is shown beside the first.
};

/// `arguments` begin with the program's name. Throws InputError.
[[nodiscard]] Options parse_options(const QStringList& arguments);

[[nodiscard]] QString usage();

/// Loads the scenario or map that `options` name, with their hour and fog. Throws InputError.
[[nodiscard]] Scenario load_chosen_scenario(const Options& options,
                                            const SettingsLoader& settings_for);

}  // namespace soi::arena
