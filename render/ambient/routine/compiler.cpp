#include "render/ambient/routine/compiler.h"

#include <algorithm>
#include <set>

#include "render/ambient/content/mending.h"

namespace soi::ambient {
namespace {

constexpr double kHourSeconds = 3600.0;
constexpr double kDaySeconds = 86400.0;
constexpr Bounds kSizes{0.3, 2.0};
constexpr Bounds kWalkingSpeeds{0.1, 1.1};
constexpr Bounds kRunningSpeeds{0.1, 3.4};

std::optional<std::size_t> place_among(std::span<const std::string> names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

std::vector<std::string> doing_names() {
  std::vector<std::string> names;
  for (std::uint8_t i = 0; i <= static_cast<std::uint8_t>(Doing::Routine); ++i) {
    names.emplace_back(doing_name(static_cast<Doing>(i)));
  }
  return names;
}

/// The lists of names that every routine is read against.
struct Vocabulary {
  std::vector<std::string> sites;
  std::vector<std::string> clips;
  std::vector<std::string> props;
  std::vector<std::string> pools;
  std::vector<std::string> bodies;
  std::vector<std::string> places = place_names();
  std::vector<std::string> doings = doing_names();
  std::vector<std::string> posts{"lane_1", "lane_2", "headland"};
  std::vector<std::string> effects{"broth", "dust"};
};

class RoutineReader {
 public:
  RoutineReader(const Routine& routine, const Vocabulary& words,
                std::span<const std::string> site_spots, const AmountReader& amounts,
                Report& report)
      : routine_(routine),
        words_(words),
        site_spots_(site_spots),
        amounts_(amounts),
        report_(report) {}

  Program read() {
    program_.salt = Salt::of(routine_.name);
    program_.when = routine_.when;
    program_.crop = routine_.crop;
    program_.doing = static_cast<Doing>(
        place_among(words_.doings, routine_.name).value_or(words_.doings.size() - 1));
    program_.pool = static_cast<std::uint8_t>(look_up(words_.pools, routine_.pool, "pool", "pool"));
    for (const std::string& post : routine_.posts) {
      program_.posts.push_back(
          static_cast<std::uint8_t>(look_up(words_.posts, post, "posts", "post")));
    }
    read_schedule();
    read_gait();
    read_spots();
    read_answers();
    program_.cast = {
        {{body(routine_.body, "body"), routine_.who, number(routine_.size, kSizes, "size")},
         {body(routine_.companion_body, "companion_body"), routine_.companion_who,
          number(routine_.companion_size, kSizes, "companion_size")}}};
    read_steps(routine_.steps, "steps", program_.steps);
    part_ = 1;
    read_steps(routine_.companion, "companion", program_.companion);
    return std::move(program_);
  }

 private:
  std::size_t look_up(std::span<const std::string> names, const std::string& name, const char* key,
                      const char* kind) {
    const std::optional<std::size_t> place = place_among(names, name);
    if (!place) report_.unknown({key}, kind, name, names);
    return place.value_or(0);
  }

  float number(const Amount& amount, Bounds bounds, const char* key) {
    return amounts_.read(amount, bounds, key, report_);
  }
  float number(const std::optional<Amount>& amount, Bounds bounds, const char* key) {
    return amount ? number(*amount, bounds, key) : 0.0F;
  }
  FloatRange range(const AmountRange& amounts, Bounds bounds, const char* key) {
    const float least = number(amounts.least, bounds, key);
    return {least, amounts.most == amounts.least ? least : number(amounts.most, bounds, key)};
  }
  std::optional<FloatRange> range(const std::optional<AmountRange>& amounts, Bounds bounds,
                                  const char* key) {
    return amounts ? std::optional(range(*amounts, bounds, key)) : std::nullopt;
  }

  void read_schedule() {
    program_.hours = routine_.hours;
    if (const std::optional<Hours>& hours = routine_.hours) {
      const auto is_hour = [](double hour) { return hour >= 0.0 && hour <= 24.0; };
      if (!is_hour(hours->from) || !is_hour(hours->until)) {
        report_.error({"hours"}, "hours takes two hours from 0 to 24");
      } else if (hours->from == hours->until || hours->from - hours->until == 24.0) {
        report_.warn({"hours"},
                     "the hours end as they begin, so it never starts; [0, 24] is all day");
      }
    }
    program_.share = number(routine_.share, {0.0, 1.0}, "share");
    program_.weight = number(routine_.weight, {0.0, 1000.0}, "weight");
    program_.rest = range(routine_.rest, {0.0, kDaySeconds}, "rest");
    program_.seconds = range(routine_.seconds, {1.0, kHourSeconds}, "seconds");
    program_.long_outing = routine_.long_outing;
    const auto seconds = [&](const Amount& amount, const char* key) {
      return static_cast<double>(number(amount, {0.0, kDaySeconds}, key));
    };
    program_.gag = {.cooldown = std::max(seconds(routine_.cooldown, "cooldown"), kMinGagCooldown),
                    .forced_period = seconds(routine_.force_every, "force_every"),
                    .share = program_.share};
    const float company = number(routine_.company, {0.0, 1.0}, "company");
    program_.company = routine_.companion.empty() ? 0.0F : company;
    program_.gap = number(routine_.gap, {0.0, 60.0}, "gap");
  }

  /// How it answers the hour, an alarm and rain, and where a visit comes from.
  void read_answers() {
    program_.busy = routine_.busy;
    const auto is_share = [](float share) { return share >= 0.0F && share <= 1.0F; };
    if (routine_.busy.size() > kMaxBusy ||
        !std::all_of(routine_.busy.begin(), routine_.busy.end(), is_share)) {
      report_.error({"busy"},
                    "busy takes up to " + std::to_string(kMaxBusy) + " shares from 0 to 1");
    }
    program_.flees = routine_.flees;
    program_.in_rain = number(routine_.in_rain, {0.0, 1.0}, "in_rain");
    program_.den = place(routine_.den, "den");
    const auto known_clip = [&](const char* name) {
      const std::optional<std::size_t> known = place_among(words_.clips, name);
      return known ? std::optional(static_cast<Clip>(*known)) : std::nullopt;
    };
    program_.run = known_clip("run").value_or(Clip::Hurry);
    program_.wings = known_clip("fly");
    program_.from = routine_.from;
    if (!routine_.from.empty() && !routine_.optional)
      look_up(words_.sites, routine_.from, "from", "site");
    program_.met = routine_.met;
    program_.reach = number(routine_.reach, {1.0, 1000.0}, "reach");
    program_.abreast = number(routine_.abreast, {0.0, 2.0}, "abreast");
  }

  void read_gait() {
    program_.pace = range(routine_.pace, kWalkingSpeeds, "pace");
    program_.ramp = number(routine_.ramp, {0.0, 1.0}, "ramp");
    program_.tempo = number(routine_.tempo, {0.0, 0.5}, "tempo");
    program_.breath = range(routine_.breath, {1.0, 60.0}, "breath");
  }

  void read_spots() {
    if (routine_.spots.size() > kMaxSpots) {
      return report_.error({"spots"},
                           "there may be at most " + std::to_string(kMaxSpots) + " spots");
    }
    for (const Spot& spot : routine_.spots) {
      const Member member{"spots." + spot.name};
      if (!is_modest(spot.position)) report_.error(member, "is not finite, or is beyond 10000");
      if (spot.name == "door")
        report_.error(member, "\"door\" is a place that the library works out");
      own_spots_.push_back(spot.name);
      own_spots_.emplace_back(family_of(spot.name));
    }
    program_.spots = named_points(routine_.spots);
  }

  Place place(const std::string& name, const char* key) {
    if (name.empty()) return {};
    if (place_among(own_spots_, name) ||
        std::binary_search(site_spots_.begin(), site_spots_.end(), name)) {
      return {PlaceKind::Spot, Salt::of(name).value};
    }
    if (const std::optional<std::size_t> known = place_among(words_.places, name)) {
      return {static_cast<PlaceKind>(static_cast<std::size_t>(PlaceKind::Door) + *known)};
    }
    if (routine_.optional) return {PlaceKind::Spot, Salt::of(name).value};
    if (report_.has_error()) return {};
    std::vector<std::string> names = own_spots_;
    names.insert(names.end(), site_spots_.begin(), site_spots_.end());
    names.insert(names.end(), words_.places.begin(), words_.places.end());
    report_.unknown({key}, "spot", name, names);
    return {};
  }

  std::optional<Clip> clip(const std::string& name, const char* key) {
    if (name.empty()) return std::nullopt;
    const std::size_t place = look_up(words_.clips, name, key, "clip");
    program_.cast[part_].clips.set(place);
    return static_cast<Clip>(place);
  }

  BodyId body(const std::string& name, const char* key) {
    return name.empty() ? kNationsBody
                        : static_cast<BodyId>(look_up(words_.bodies, name, key, "rig"));
  }

  Outfit prop(const std::string& name, const char* key) {
    if (name.empty()) return Outfit::Plain;
    return static_cast<Outfit>(1U << look_up(words_.props, name, key, "prop"));
  }

  Instruction read_step(const RoutineStep& step) {
    const bool resumes_work = step.play == "work" && !place_among(words_.clips, step.play);
    const bool flies = !step.fly.empty();
    const bool may_run = routine_.when == Trigger::Gag || flies || !step.gait.empty();
    Instruction read{
        .go = flies ? place(step.fly, "fly") : place(step.go, "go"),
        .face = place(step.face, "face"),
        .clip = resumes_work ? std::nullopt : clip(step.play, "play"),
        .then = clip(step.then, "then"),
        .ripe_clip = clip(step.ripe_play, "ripe_play"),
        .resumes_work = resumes_work,
        .spills = step.effect == "broth",
        .raises_dust = step.effect == "dust",
        .flies = flies,
        .hold = prop(step.hold, "hold"),
        .drop = prop(step.drop, "drop"),
        .ripe_hold = prop(step.ripe_hold, "ripe_hold"),
        .degrees = range(step.degrees, {-360.0, 360.0}, "degrees"),
        .seconds = range(step.seconds, {0.0, kHourSeconds}, "seconds"),
        .strokes = range(step.strokes, {1.0, 1000.0}, "strokes"),
        .laps = range(step.laps, {1.0, 8.0}, "laps"),
        .within = number(step.within, {0.1, 20.0}, "within"),
        .stroke = number(step.stroke, {0.1, 60.0}, "stroke"),
        .ripe_stroke = number(step.ripe_stroke, {0.1, 60.0}, "ripe_stroke"),
        .rate = number(step.rate, {0.1, 5.0}, "rate"),
        .every = number(step.every, {1.0, kHourSeconds}, "every"),
        .speed = number(step.speed, may_run ? kRunningSpeeds : kWalkingSpeeds, "speed"),
        .distance = number(step.distance, {0.1, 50.0}, "distance"),
        .fade = number(step.fade, {0.05, 1.0}, "fade")};
    if (!step.gait.empty()) read.clip = clip(step.gait, "gait");
    if (!step.doing.empty()) {
      read.doing = static_cast<Doing>(look_up(words_.doings, step.doing, "doing", "doing"));
    }
    if (flies) read.clip = clip("fly", "fly");
    program_.cast[part_].flies = program_.cast[part_].flies || flies;
    if (!step.effect.empty()) look_up(words_.effects, step.effect, "effect", "effect");
    return read;
  }

  void read_steps(const std::vector<RoutineStep>& steps, const char* list,
                  std::vector<Instruction>& instructions) {
    if (steps.size() > kMaxRoutineSteps) {
      return report_.error({list}, "a routine may have at most " +
                                       std::to_string(kMaxRoutineSteps) + " steps, not " +
                                       std::to_string(steps.size()));
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
      report_.enter_step(list, i);
      instructions.push_back(read_step(steps[i]));
    }
    report_.leave_step();
  }

  const Routine& routine_;
  const Vocabulary& words_;
  std::span<const std::string> site_spots_;
  const AmountReader& amounts_;
  Report& report_;
  std::vector<std::string> own_spots_;
  Program program_;
  std::size_t part_ = 0;  ///< Whose steps are being read.
};

/// Adds what an artist may leave unsaid: the walk out of the door, and the walk back.
void complete_run(std::vector<Instruction>& steps, Place first = {PlaceKind::Street}) {
  if (steps.empty()) return;
  const auto outdoors = std::find_if(steps.begin(), steps.end(), [](const Instruction& step) {
    return step.go || step.plays() || step.face || step.spills;
  });
  if (outdoors == steps.end() || !outdoors->go) steps.insert(outdoors, {.go = first});
  const auto walks = std::count_if(steps.begin(), steps.end(),
                                   [](const Instruction& step) { return bool(step.go); });
  if (steps.back().go.kind != PlaceKind::Door || walks == 1) {
    steps.push_back({.go = {PlaceKind::Door}});
  }
}

/// A visitor also needs something to do for as long as the stay lasts.
void complete_visit(std::vector<Instruction>& steps, Place first) {
  const auto fills_time = [](const Instruction& step) {
    return step.plays() && !step.seconds && !step.strokes;
  };
  if (!steps.empty() && std::none_of(steps.begin(), steps.end(), fills_time)) {
    const auto last_walk = std::find_if(steps.rbegin(), steps.rend(),
                                        [](const Instruction& step) { return bool(step.go); });
    steps.insert(last_walk == steps.rend() ? steps.end() : last_walk.base(), {.clip = Clip::Idle});
  }
  complete_run(steps, first);
}

void complete(Program& program) {
  if (program.when == Trigger::Loop || program.borrows_workers()) return;
  if (program.when == Trigger::Visit) {
    complete_visit(program.steps, {PlaceKind::Entrance});
    complete_visit(program.companion, program.seat());
  } else {
    complete_run(program.steps);
    complete_run(program.companion);
  }
  std::set<std::uint64_t> taken;
  for (const Instruction& step : program.steps) taken.insert(step.go.spot);
  for (Instruction& step : program.companion) {
    step.makes_way = step.go.kind == PlaceKind::Spot && taken.contains(step.go.spot) && !step.laps;
  }
}

}  // namespace

std::vector<std::string> place_names() {
  return {"door", "threshold", "step",  "ahead", "street", "frontage", "meeting", "partner",
          "lane", "row_end",   "stook", "crop",  "work",   "entrance", "inside",  "sky"};
}

RoutineCompiler::RoutineCompiler(const Catalog& catalog)
    : catalog_(&catalog), spots_by_site_{{"home", {}}, {"farm", {}}} {
  const auto add = [this](const std::string& site, const std::vector<Spot>& spots) {
    std::vector<std::string>& names = spots_by_site_[site];
    for (const Spot& spot : spots) {
      names.push_back(spot.name);
      names.emplace_back(family_of(spot.name));
    }
  };
  for (const HomeStyle& style : catalog.home_styles) add(style.site, style.spots);
  for (const FieldStyle& style : catalog.field_styles) add("farm", style.spots);
  for (auto& [site, names] : spots_by_site_) {
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
  }
}

std::vector<Program> RoutineCompiler::compile(const AmountReader& amounts,
                                              std::vector<Problem>& problems) const {
  Vocabulary words{{},
                   names_of(catalog_->clips),
                   names_of(catalog_->props),
                   names_of(catalog_->pools),
                   names_of(catalog_->bodies)};
  for (const auto& site : spots_by_site_) words.sites.push_back(site.first);
  std::map<std::string_view, std::size_t> count_by_site;
  std::vector<Program> programs;
  for (const Routine& routine : catalog_->routines) {
    Report report(problems, "routine", routine.name);
    if (programs.size() == kMaxRoutines) {
      report.error({}, "there may be at most " + std::to_string(kMaxRoutines) + " routines");
      break;
    }
    Program& program = programs.emplace_back();
    const auto site = spots_by_site_.find(routine.at);
    if (site == spots_by_site_.end()) {
      if (!routine.optional) report.unknown({"at"}, "site", routine.at, words.sites);
      continue;
    }
    if (++count_by_site[routine.at] > kMaxRoutinesAtOneSite) {
      report.error({"at"}, "one site may have at most " + std::to_string(kMaxRoutinesAtOneSite) +
                               " routines");
      continue;
    }
    Program read = RoutineReader(routine, words, site->second, amounts, report).read();
    if (!report.has_error()) check_program(read, routine, *catalog_, report);
    if (report.has_error()) continue;
    program = std::move(read);
    program.sound = true;
    program.id = static_cast<RoutineId>(programs.size() - 1);
    complete(program);
  }
  return programs;
}

}  // namespace soi::ambient
