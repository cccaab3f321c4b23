#include <iostream>

#include "arena/batch/batch.h"
#include "arena/cli/options.h"
#include "arena/errors.h"
#include "arena/scenario/built_in.h"
#include "arena/tuning/settings.h"
#include "arena/tuning/tuning_text.h"
#include "arena/viewer/viewer.h"
#include "platform/platform.h"

namespace soi::arena {
namespace {

void warn(const QStringList& warnings) {
  for (const QString& warning : warnings) {
    std::cerr << "arena_app: warning: " << warning.toStdString() << '\n';
  }
}

void check_variables() {
  const SettingsResult loaded = load_settings({}, {}, platform::environment());
  if (!loaded.error.isEmpty()) throw InputError(loaded.error.toStdString());
  warn(loaded.warnings);
}

int print(const QString& text) {
  if (!(std::cout << text.toStdString() << std::flush))
    throw RunError("cannot write to standard output");
  return kExitPassed;
}

int run(const Options& options) {
  const auto settings_with = [&](const QStringList& scenario_packs, Life life,
                                 const char* const* variables, const QStringList& on_top = {}) {
    QStringList files = scenario_packs + options.packs;
    if (!options.tuning_file.isEmpty()) files.append(options.tuning_file);
    return load_settings(with_life(engine_settings(), options.life.value_or(life)), files + on_top,
                         variables);
  };
  const SettingsLoader settings_for = [&](const QStringList& scenario_packs, Life life) {
    return settings_with(scenario_packs, life, platform::environment());
  };
  const SettingsLoader compared_settings_for = [&](const QStringList& scenario_packs, Life life) {
    return settings_with(scenario_packs, life, platform::environment(), {options.compared});
  };
  // A write then fails as on a full disk, and its temporary file is cleared away.
  platform::survive_file_size_limit();
  switch (options.command) {
    case Command::Help:
      return print(usage());
    case Command::ListScenarios: {
      std::string names;
      for (const std::string& name : built_in_scenarios()) names += name + '\n';
      return print(QString::fromStdString(names));
    }
    case Command::ListKnobs:
      return print(list_knobs());
    case Command::DumpTuning: {
      const Scenario scenario = load_chosen_scenario(options, settings_for);
      warn(scenario.settings_notes);
      const auto& [catalog, tuning, life] = scenario.settings;
      return print(
          qt_text(dump_settings(catalog, tuning, with_life(engine_settings(), life).catalog)));
    }
    case Command::DumpPack:
      return print(qt_text(ambient::dump_built_in_pack(options.dumped_pack)));
    case Command::Batch:
      check_variables();
      return run_batch(options, settings_for, compared_settings_for, platform::catch_interrupts())
                 ? kExitPassed
                 : kExitFailed;
    case Command::Viewer:
      break;
  }
  // A mistake in a pack can be mended while the window is open; one in a variable cannot.
  check_variables();
  Options for_the_town = options;
  for_the_town.lineup.clear();
  const ScenarioSource source = [&](const SettingsLoader& loader) {
    return load_chosen_scenario(for_the_town, loader);
  };
  Scenario scenario = load_despite_packs(source, [&](const QStringList& scenario_packs, Life life) {
    return settings_with(scenario_packs, life, nullptr);
  });
  warn(scenario.settings_notes);
  const render::RenderOptions shown{.quality = options.quality.value_or(scenario.quality),
                                    .reduced_motion = options.reduced_motion,
                                    .ambient = options.ambient};
  return run_viewer({.scenario = std::move(scenario),
                     .hour = options.hour,
                     .defaults = engine_settings(),
                     .packs = options.packs,
                     .tuning_file = options.tuning_file,
                     .environment = platform::environment(),
                     .options = shown,
                     .start = options.start,
                     .distance_factor = static_cast<float>(options.distance_factor),
                     .life = options.life,
                     .lineup = options.lineup});
}

int refuse(const char* message, int status) {
  std::cerr << "arena_app: " << message << '\n';
  return status;
}

}  // namespace
}  // namespace soi::arena

int main(int argc, char** argv) {
  using namespace soi::arena;
  try {
    QStringList arguments;
    for (const std::string& text : soi::platform::arguments(argc, argv)) {
      arguments.append(QString::fromStdString(text));
    }
    return run(parse_options(arguments));
  } catch (const InputError& error) {
    return refuse(error.what(), kExitBadInput);
  } catch (const std::bad_alloc&) {
    return refuse("out of memory", kExitFailed);
  } catch (const std::exception& error) {
    return refuse(error.what(), kExitFailed);
  }
}
