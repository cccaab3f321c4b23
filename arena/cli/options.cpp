#include "arena/cli/options.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <algorithm>

#include "arena/errors.h"
#include "arena/limits.h"
#include "arena/scenario/built_in.h"
#include "arena/scenario/loader.h"
#include "arena/scenario/rig_lineup.h"
#include "soi/ambient/packs.h"

namespace soi::arena {
namespace {

struct Flag {
  const char* name = "";
  const char* value = "";  ///< Empty for a switch.
  const char* meaning = "";
  bool batch_only = false;
};

constexpr std::array kFlags{
    Flag{"batch", "", "Run without a window, in fixed steps, and write files."},
    Flag{"scenario", "NAME|FILE", "A built-in scenario or a scenario file."},
    Flag{"map", "FILE", "The same format, framed on its largest group of houses."},
    Flag{"lineup", "RIG", "Play all the clips of a rig side by side, in place of the town."},
    Flag{"all", "", "Run every built-in scenario into its own subfolder.", true},
    Flag{"list-scenarios", "", "Print the names of the built-in scenarios."},
    Flag{"artifact-dir", "DIR", "Where output goes (out). It is created if missing."},
    Flag{"start", "S", "The first step's time (0). A late start is a jump."},
    Flag{"duration", "S", "Seconds from the first step to the last (the scenario's)."},
    Flag{"fps", "N", "Steps a second (30)."},
    Flag{"capture-interval", "S", "Capture the first step and one every S (the last only).", true},
    Flag{"clean-capture", "", "Leave the overlay out."},
    Flag{"video", "FILE", "Write every step to an .mp4, .webm or .gif, through ffmpeg.", true},
    Flag{"scenario-distance", "K", "Multiply the camera's distance."},
    Flag{"time", "HOUR", "Override the hour: 18.5 or 18:30."},
    Flag{"size", "WxH", "The picture's size (1280x720)."},
    Flag{"graphics-quality", "Q", "Ambient budgets: low, medium, high, ultra or unlimited."},
    Flag{"fog-of-war", "", "Show only what the local player knows."},
    Flag{"reduced-motion", "", "No ambient people, and steady lamps and glows."},
    Flag{"no-ambient", "", "The same world, with the library never called."},
    Flag{"life", "MODE", "doorstep or town (the scenario's; for a map, town)."},
    Flag{"pack", "FILE", "A pack of knobs, places and routines. Of several, the later wins."},
    Flag{"tuning", "FILE", "One more pack, which comes last. SOI_* variables override it."},
    Flag{"compare", "FILE", "Run again with this pack on top, and show both side by side.", true},
    Flag{"list-knobs", "", "Print the table of knobs."},
    Flag{"dump-tuning", "", "Print the tuning in force, as a file."},
    Flag{"dump-pack", "NAME", "Print a built-in pack, such as doorstep, as a file."},
    Flag{"trace", "", "Write trace.jsonl, a line for each step.", true},
    Flag{"no-render", "", "Plan every frame, but open no GL context.", true},
    Flag{"help", "", "Print this."},
};

/// The flags given, with typed values.
class GivenFlags {
 public:
  explicit GivenFlags(const QStringList& arguments) {
    std::vector<std::string> names;
    for (const Flag& flag : kFlags) {
      parser_.addOption(QCommandLineOption(QString(flag.name), flag.meaning, flag.value));
      names.push_back(std::string("--") + flag.name);
    }
    parser_.addOption(QCommandLineOption(QString("h")));
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const bool parsed = parser_.parse(arguments);
    if (const QStringList unknown = parser_.unknownOptionNames(); !unknown.isEmpty()) {
      const std::string name = "--" + printable(unknown.front().toStdString());
      throw InputError(name + " is not a flag" + hint(ambient::nearest_name(name, names)) +
                       "; see --help");
    }
    if (!parsed) throw InputError(parser_.errorText().toStdString());
    for (const Flag& flag : kFlags) {
      if (*flag.value == '\0' || !has(flag.name)) continue;
      for (const QString& value : texts(flag.name)) {
        if (!value.isEmpty() && !value.startsWith("--")) continue;
        throw InputError(std::string("--") + flag.name + " needs a value: " + flag.value);
      }
    }
    if (const QStringList rest = parser_.positionalArguments(); !rest.isEmpty()) {
      throw InputError(in_quotes(rest.front().toStdString()) +
                       " follows no flag; a file goes after --scenario or --map");
    }
  }

  [[nodiscard]] bool has(const char* name) const { return parser_.isSet(name); }
  [[nodiscard]] QString text(const char* name) const { return parser_.value(name); }

  [[nodiscard]] QStringList texts(const char* name) const { return parser_.values(name); }

  [[noreturn]] void refuse(const char* name, const std::string& expected) const {
    throw InputError(std::string("--") + name + ": expected " + expected + ", found " +
                     in_quotes(text(name).toStdString()));
  }

  [[nodiscard]] std::optional<double> number(const char* name, Range range) const {
    if (!has(name)) return std::nullopt;
    const auto value = parse_number(text(name).toStdString());
    if (!value || !range.holds(*value))
      refuse(name, "a number " + describe(range) + comma_hint(text(name).toStdString()));
    return value;
  }

  [[nodiscard]] std::optional<double> hour(const char* name) const {
    if (!has(name)) return std::nullopt;
    const std::string typed = text(name).toStdString();
    const auto value = parse_hour(typed);
    if (!value || !kHours.holds(*value)) refuse(name, std::string(kHourForms) + comma_hint(typed));
    return value;
  }

  [[nodiscard]] glm::ivec2 size(const char* name) const {
    const auto sides = QRegularExpression("^ *([0-9]+) *[xX*×] *([0-9]+) *$").match(text(name));
    const glm::ivec2 size{sides.captured(1).toInt(), sides.captured(2).toInt()};
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > kMaxPictureSide) {
      refuse(name, "WxH, each side " + describe({1, kMaxPictureSide}));
    }
    return size;
  }

  template <class Enum>
  [[nodiscard]] std::optional<Enum> choice(const char* name,
                                           std::span<const std::string_view> names) const {
    if (!has(name)) return std::nullopt;
    const auto match = std::find(names.begin(), names.end(), folded(text(name).toStdString()));
    if (match == names.end()) refuse(name, list_of(names));
    return static_cast<Enum>(match - names.begin());
  }

 private:
  QCommandLineParser parser_;
};

Command choose_command(const GivenFlags& flags) {
  if (flags.has("help") || flags.has("h")) return Command::Help;
  if (flags.has("list-scenarios")) return Command::ListScenarios;
  if (flags.has("list-knobs")) return Command::ListKnobs;
  if (flags.has("dump-tuning")) return Command::DumpTuning;
  if (flags.has("dump-pack")) return Command::DumpPack;
  return flags.has("batch") ? Command::Batch : Command::Viewer;
}

void refuse_contradictions(const GivenFlags& flags, Command command) {
  const int sources = int{flags.has("scenario")} + int{flags.has("map")} + int{flags.has("all")};
  if (sources > 1) throw InputError("give only one of --scenario, --map and --all");
  if (sources == 0 && !flags.has("lineup") && command == Command::Batch) {
    throw InputError("--batch needs one of --scenario, --map and --all");
  }
  if (flags.has("video") && flags.has("no-render")) {
    throw InputError("--video needs pictures, and --no-render draws none");
  }
  for (const Flag& flag : kFlags) {
    if (command == Command::Viewer && flag.batch_only && flags.has(flag.name)) {
      throw InputError(std::string("--") + flag.name + " needs --batch");
    }
  }
}

}  // namespace

Options parse_options(const QStringList& arguments) {
  const GivenFlags flags(arguments);
  Options options;
  options.command = choose_command(flags);
  options.scenario = flags.text("scenario");
  options.map = flags.text("map");
  options.lineup = flags.text("lineup");
  options.all = flags.has("all");
  options.packs = flags.texts("pack");
  if (options.command == Command::DumpPack) {
    options.dumped_pack = folded(flags.text("dump-pack").toStdString());
    const auto names = ambient::built_in_packs();
    if (std::count(names.begin(), names.end(), options.dumped_pack) == 0) {
      flags.refuse("dump-pack", list_of(names));
    }
  }
  options.tuning_file = flags.text("tuning");
  options.compared = flags.text("compare");

  options.start = flags.number("start", kSeconds).value_or(options.start);
  options.duration = flags.number("duration", kSeconds);
  options.fps = flags.number("fps", {0.0001, 10'000.0}).value_or(options.fps);

  if (flags.has("size")) options.size = flags.size("size");
  options.distance_factor = flags.number("scenario-distance", {0.001, 1000.0}).value_or(1.0);
  options.hour = flags.hour("time");
  options.quality = flags.choice<ambient::Quality>("graphics-quality", kQualityNames);
  options.life = flags.choice<Life>("life", kLifeNames);
  options.fog_of_war = flags.has("fog-of-war");
  options.reduced_motion = flags.has("reduced-motion");
  options.ambient = !flags.has("no-ambient");

  if (flags.has("artifact-dir")) options.artifact_dir = flags.text("artifact-dir");
  options.capture_interval = flags.number("capture-interval", {0.0001, kSeconds.max});
  options.clean_capture = flags.has("clean-capture");
  options.video = flags.text("video");
  options.trace = flags.has("trace");
  options.render = !flags.has("no-render");

  refuse_contradictions(flags, options.command);
  return options;
}

QString usage() {
  QString text =
      "Usage: arena_app [flags]            opens the interactive Arena\n"
      "       arena_app --batch [flags]    renders and checks a scenario, with no display\n\n";
  for (const Flag& flag : kFlags) {
    text +=
        (QString("  --") + flag.name + " " + flag.value).leftJustified(28) + flag.meaning + "\n";
  }
  return text +
         "\nExit status: 0 if no check failed, 1 if one did or drawing did, 2 for bad input.\n";
}

Scenario load_chosen_scenario(const Options& options, const SettingsLoader& settings_for) {
  const std::string name =
      options.scenario.isEmpty() ? "showcase_city" : options.scenario.toStdString();
  Scenario scenario = options.map.isEmpty() ? load_scenario(name, settings_for)
                                            : load_scenario_file(options.map.toStdString(),
                                                                 LoadAs::Map, settings_for);
  if (!options.lineup.isEmpty())
    scenario = rig_lineup(std::move(scenario), options.lineup.toStdString());
  scenario.world.day.hour = options.hour.value_or(scenario.world.day.hour);
  scenario.world.fog.enabled = options.fog_of_war;
  return scenario;
}

}  // namespace soi::arena
