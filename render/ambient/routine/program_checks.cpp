// Which steps make sense together, and under which trigger.

#include <algorithm>
#include <bit>

#include "render/ambient/routine/compiler.h"

namespace soi::ambient {
namespace {

constexpr const char* kToolsOnly =
    "ripe_hold replaces hold, and both must be tools that are neither worn nor have a gait";

class ProgramCheck {
 public:
  ProgramCheck(const Program& program, const Routine& routine, const Catalog& catalog,
               Report& report)
      : program_(program),
        routine_(routine),
        catalog_(catalog),
        report_(report),
        loop_(program.when == Trigger::Loop),
        gag_(program.when == Trigger::Gag),
        visit_(program.when == Trigger::Visit),
        borrows_(program.borrows_workers()),
        at_farm_(routine.at == "farm") {}

  void check() {
    check_trigger();
    if (report_.has_error()) return;
    check_part(routine_.steps, program_.steps, "steps");
    check_part(routine_.companion, program_.companion, "companion");
  }

 private:
  void refuse(bool wrong, const char* key, const std::string& cause) {
    if (wrong) report_.error({key}, cause);
  }
  [[nodiscard]] const ClipInfo& info(Clip clip) const {
    return catalog_.clips[static_cast<std::size_t>(clip)];
  }

  [[nodiscard]] bool is_hand_tool(Outfit prop) const {
    if (prop == Outfit::Plain) return false;
    const auto place = std::countr_zero(static_cast<std::uint32_t>(prop));
    const PropInfo& tool = catalog_.props[static_cast<std::size_t>(place)];
    return !tool.worn && tool.gait.empty() && tool.instead_of.empty();
  }

  void check_trigger() {
    const std::vector<std::uint8_t>& posts = program_.posts;
    const bool paired = !program_.companion.empty();
    refuse(program_.when > Trigger::Visit, "when", "is none of rest, outing, loop, gag and visit");
    refuse(program_.crop > Crop::Stubble, "crop", "is none of any, growing, ripe and stubble");
    refuse(std::max(routine_.who, routine_.companion_who) > Who::Woman, "who",
           "is none of anyone, man and woman");
    refuse(program_.crop == Crop::Stubble && !posts.empty(), "crop",
           "nobody has a post on stubble");
    refuse(program_.steps.empty(), "steps", "a routine needs at least one step");
    refuse(!posts.empty() && !(at_farm_ && (loop_ || gag_)), "posts",
           "only a loop or a gag at a farm has posts");
    refuse(program_.crop != Crop::Any && !(loop_ && at_farm_), "crop",
           "only a loop at a farm goes by the crop");
    refuse(program_.when == Trigger::Outing && at_farm_, "when", "a farm has no household");
    refuse(gag_ && !program_.busy.empty(), "busy", "a gag has share and hours instead");
    refuse(program_.den && !loop_, "den", "only a loop has a den");
    refuse(
        program_.den && program_.den.kind != PlaceKind::Spot && program_.den.kind != PlaceKind::Sky,
        "den", R"(a den is a spot or "sky")");
    refuse(!visit_ && !program_.from.empty(), "from", "only a visit comes from somewhere");
    refuse(program_.met && !(visit_ && paired), "met", "only a visit with a companion is met");
    refuse(program_.met && program_.seat().kind == PlaceKind::Inside, "met",
           "nobody is met who goes straight inside");
    refuse(visit_ && program_.seconds &&
               std::max(program_.seconds->least, program_.seconds->most) > 120.0F,
           "seconds", "a visit lasts at most 120 seconds");
    refuse(borrows_ && !(routine_.body.empty() && routine_.companion_body.empty()), "body",
           "a gag at a farm is played by the workers, in their own bodies");
    refuse(loop_ && paired, "companion", "a loop is for one person; write a second loop");
    refuse(gag_ && !at_farm_ && paired, "companion", "a gag at a door is for one person");
    refuse(gag_ && at_farm_ && (posts.size() != 2 || posts[0] == posts[1] || !paired), "posts",
           "a gag at a farm needs two different posts, and a companion");
    refuse(loop_ && std::none_of(program_.steps.begin(), program_.steps.end(),
                                 [](const Instruction& step) { return step.plays(); }),
           "steps", "a loop needs a step that plays a clip");
  }

  void check_part(const std::vector<RoutineStep>& written, const std::vector<Instruction>& steps,
                  const char* list) {
    Outfit ever_held = Outfit::Hat;
    for (const Instruction& step : steps) ever_held = ever_held | step.hold;
    bool ripens = false;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      report_.enter_step(list, i);
      const Instruction& step = steps[i];
      check_keys(written[i]);
      if (report_.has_error()) continue;
      if (step.go) check_walk(step, i == 0, i + 1 == steps.size());
      if (step.plays()) check_clips(step);
      if (step.face) check_place(step.face, "face");
      check_order(step, i == 0, i + 1 == steps.size());
      refuse(!is_hand_tool(step.hold) && step.ripe_hold != Outfit::Plain, "hold", kToolsOnly);
      refuse(!is_hand_tool(step.ripe_hold) && step.ripe_hold != Outfit::Plain, "ripe_hold",
             kToolsOnly);
      refuse(ripens && step.ripe_clip, "ripe_play", "only one step may change with the crop");
      ripens = ripens || step.ripe_clip;
      refuse(step.spills && (loop_ || borrows_), "effect", "only a run from a door has effects");
      if (step.drop != Outfit::Plain && !has(ever_held, step.drop) && !borrows_) {
        report_.warn({"drop"}, "no step holds \"" + written[i].drop + "\", so this does nothing");
      }
    }
    report_.leave_step();
  }

  void check_keys(const RoutineStep& step) {
    const bool goes = !step.go.empty() || !step.fly.empty();
    const bool plays = !step.play.empty();
    const bool faces = !step.face.empty();
    const bool handles = !step.hold.empty() || !step.drop.empty();
    refuse(!goes && !plays && !faces && !handles && step.effect.empty(), "",
           "a step needs one of go, fly, play, hold, drop, face and effect");
    refuse(goes && (plays || faces || handles), "go",
           "a step that goes somewhere does nothing else; write the rest as a step of its own");
    const auto needs = [&](bool given, const char* key, bool met, const char* other) {
      refuse(given && !met, key, std::string(key) + " belongs to a step with " + other);
    };
    refuse(!step.go.empty() && !step.fly.empty(), "fly", "a step either walks or flies");
    needs(!step.gait.empty(), "gait", !step.go.empty(), "go");
    needs(step.within.has_value(), "within", goes, "go or fly");
    needs(step.laps.has_value(), "laps", !step.go.empty() && step.within, "go and within");
    needs(step.effect == "dust", "effect", plays, "play");
    needs(step.speed.has_value(), "speed", goes, "go");
    needs(step.distance.has_value(), "distance", step.go == "ahead" || step.go == "partner",
          R"(go = "ahead" or go = "partner")");
    needs(step.degrees.has_value(), "degrees", faces, "face");
    needs(step.seconds.has_value(), "seconds", goes || plays || handles, "go, play, hold or drop");
    needs(step.strokes.has_value(), "strokes", plays && !step.seconds, "play and no seconds");
    needs(step.stroke.has_value(), "stroke", plays, "play");
    needs(step.rate.has_value(), "rate", plays, "play");
    needs(step.every.has_value(), "every", plays && !step.strokes, "play and no strokes");
    needs(!step.then.empty(), "then", step.every.has_value(), "every");
    needs(!step.ripe_play.empty(), "ripe_play", step.strokes.has_value(), "strokes");
    needs(!step.ripe_hold.empty(), "ripe_hold", !step.ripe_play.empty(), "ripe_play");
    needs(step.ripe_stroke.has_value(), "ripe_stroke", !step.ripe_play.empty(), "ripe_play");
  }

  void check_place(Place place, const char* key) {
    using enum PlaceKind;
    const PlaceKind kind = place.kind;
    refuse(kind == Partner && program_.companion.empty(), key,
           "there is no partner without a companion");
    refuse((kind == Lane || kind == RowEnd || kind == Crop) && program_.posts.empty(), key,
           "only a routine with posts has a lane, row ends and a crop");
    refuse(kind == Stook && !at_farm_, key, "only a farm has a stook");
    refuse(kind == Work && !borrows_, key, "only a gag at a farm goes back to work");
    refuse(kind == Sky, key, "only a den can be the sky");
    refuse((kind == Entrance || kind == Inside) && !visit_, key, "only a visitor goes there");
  }

  void check_walk(const Instruction& step, bool first, bool last) {
    using enum PlaceKind;
    const PlaceKind kind = step.go.kind;
    check_place(step.go, "go");
    refuse(step.flies && !(loop_ && kind == Spot), "fly", "only a loop flies, and only to a spot");
    refuse(step.flies && step.seconds, "seconds", "a flight has speed instead");
    refuse(step.within > 0.0F && (kind != Spot || visit_ || gag_), "within",
           "only a spot has room round it, and not on a visit or in a gag");
    refuse(visit_ && kind != Spot && kind != Entrance && kind != Inside, "go",
           R"(a visitor goes to a spot, "entrance" or "inside"; the walk home is implied)");
    refuse(visit_ && kind != Inside && program_.seat().kind == Inside, "go",
           "who goes inside first has no seat, and goes nowhere else");
    refuse(visit_ && step.seconds, "seconds", "a visitor walks at the routine's pace");
    refuse(step.clip && !step.flies && info(*step.clip).kind != ClipKind::Gait, "gait",
           "this clip is not a gait");
    refuse(kind == Crop, "go", "one can face the crop, but not go there");
    refuse(kind == Partner && !borrows_, "go", R"(two people meet by each going to "meeting")");
    refuse((loop_ || borrows_) && kind >= Door && kind <= Meeting, "go",
           "only a run from a door can go there; name a spot");
    refuse((kind == Lane || kind == RowEnd) && !loop_, "go", "only a loop goes along a lane");
    refuse(kind == Lane && !(first && step.seconds), "go",
           "a walk along the lane is the first step, and has seconds");
    refuse(!first && program_.walks_a_lane(), "go", "who walks a lane goes nowhere else");
    refuse(kind == Work && !last, "go", "going back to work is the last step");
    refuse(gag_ && kind != Work && !step.seconds, "go", "every walk in a gag needs seconds");
  }

  void check_clips(const Instruction& step) {
    refuse(step.resumes_work && !borrows_, "play", "only a gag at a farm has work to play");
    refuse(step.every > 0.0F && gag_, "every", "a gag is written out step by step");
    if (!step.clip) return;
    const ClipInfo& clip = info(*step.clip);
    const auto loops_like_it = [&](Clip other) {
      return info(other).kind < ClipKind::Once && info(other).posture == clip.posture;
    };
    refuse(clip.kind == ClipKind::Gait, "play",
           '"' + clip.name + "\" is a gait, which would skate on the spot; use go, with gait");
    refuse(step.strokes && clip.kind == ClipKind::Once, "strokes", "this clip does not loop");
    refuse(step.every > 0.0F && clip.kind == ClipKind::Once, "every", "this clip does not loop");
    refuse(step.every > 0.0F && step.face && clip.posture != Posture::Standing, "every",
           "only someone who stands can turn between bouts");
    refuse(step.then && !loops_like_it(*step.then), "then",
           "it must loop, in the same posture as play");
    refuse(step.ripe_clip && !(loop_ && at_farm_), "ripe_play", "only a loop at a farm has a crop");
    refuse(step.ripe_clip && !(loops_like_it(*step.ripe_clip) && clip.posture == Posture::Standing),
           "ripe_play", "both it and play must loop, standing");
  }

  void check_order(const Instruction& step, bool first, bool last) {
    refuse(loop_ && first && !step.go, "", "a loop begins with go, which says where it is");
    refuse(borrows_ && last && step.go.kind != PlaceKind::Work, "",
           R"(a gag at a farm ends with { go = "work" })");
    refuse(gag_ && !borrows_ && last && step.go.kind != PlaceKind::Door, "",
           R"(a gag at a door ends with { go = "door", seconds = ... })");
  }

  const Program& program_;
  const Routine& routine_;
  const Catalog& catalog_;
  Report& report_;
  bool loop_;
  bool gag_;
  bool visit_;
  bool borrows_;
  bool at_farm_;
};

}  // namespace

void check_program(const Program& program, const Routine& routine, const Catalog& catalog,
                   Report& report) {
  ProgramCheck(program, routine, catalog, report).check();
}

}  // namespace soi::ambient
