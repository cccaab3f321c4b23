// The keys of [routine.NAME] and its steps, and of the clips, props and pools that it names.

#include "render/packs/model_keys.h"

namespace soi::ambient::packs {
namespace {

template <std::size_t kCount>
using Words = std::array<std::string_view, kCount>;

constexpr Words<5> kTriggerNames{"rest", "outing", "loop", "gag", "visit"};
constexpr Words<4> kCropNames{"any", "growing", "ripe", "stubble"};
constexpr Words<3> kWhoNames{"anyone", "man", "woman"};
constexpr Words<5> kClipKindNames{"rest", "loop", "stroke", "once", "gait"};
constexpr Words<5> kPostureNames{"standing", "kneeling", "sitting", "on_the_back", "face_down"};

slot::Name name_of(NameKind kind, std::string& value) {
  return {&value, kind};
}

}  // namespace

Keys keys_of(Routine& routine) {
  using enum NameKind;
  return {
      {"at", name_of(Site, routine.at), "The kind of building."},
      {"when", slot::Choice<Trigger>{&routine.when, kTriggerNames}, "What starts it."},
      {"pool", name_of(Pool, routine.pool), "The budget that its people count against."},
      {"share", &routine.share, "Of the buildings, or of a gag's chances."},
      {"hours", &routine.hours, "When a run may start."},
      {"rest", &routine.rest, "Seconds indoors between two runs."},
      {"weight", &routine.weight, "Against the routines with which it takes turns."},
      {"seconds", &routine.seconds, "An outing's length, with both walks."},
      {"long_outing", &routine.long_outing, "Keeps to the longer outings."},
      {"posts", &routine.posts, "Who on a field plays it."},
      {"crop", slot::Choice<Crop>{&routine.crop, kCropNames}, "The crop on which it is worked."},
      {"cooldown", &routine.cooldown, "The least seconds between two gags."},
      {"force_every", &routine.force_every, "Forces the gag this often, for review."},
      {"pace", &routine.pace, "Of walking, in units a second."},
      {"ramp", &routine.ramp, "Seconds in which a walk reaches its speed."},
      {"tempo", &routine.tempo, "The share by which one person may work quicker."},
      {"breath", &routine.breath, "Seconds for a resting clip that usually takes 8."},
      {"spots", &routine.spots, "For the styles that have no spot of that name."},
      {"steps", &routine.steps, "What the person does."},
      {"companion", &routine.companion, "What a second person does."},
      {"company", &routine.company, "The share of runs that have the companion."},
      {"gap", &routine.gap, "Seconds between the two setting off."},
      {"body", name_of(NameKind::Body, routine.body), "The rig, in place of the nation's."},
      {"companion_body", name_of(NameKind::Body, routine.companion_body), "The companion's rig."},
      {"who", slot::Choice<Who>{&routine.who, kWhoNames}, "Who plays it."},
      {"companion_who", slot::Choice<Who>{&routine.companion_who, kWhoNames},
       "Who plays the companion."},
      {"size", &routine.size, "Against the rig."},
      {"companion_size", &routine.companion_size, "The companion's, against the rig."},
      {"busy", &routine.busy, "The share that takes place, at even steps from midnight."},
      {"flees", &routine.flees, "Its people run from an alarm."},
      {"in_rain", &routine.in_rain, "The share of its people who are out in the rain."},
      {"den", name_of(Place, routine.den), "Where an animal comes from and goes to."},
      {"from", name_of(Site, routine.from), "The kind of building that visitors come from."},
      {"met", &routine.met, "The companion lives here, and comes out to the visitor."},
      {"abreast", &routine.abreast, "How far to the visitor's left the companion walks."},
      {"reach", &routine.reach, "A longer link is walked less often."},
      {"optional", &routine.optional, "No mistake where its site or spots are missing."}};
}

Keys keys_of(RoutineStep& step) {
  using enum NameKind;
  return {{"go", name_of(Place, step.go), "Walks to this place."},
          {"play", name_of(Clip, step.play), "Plays this clip on the spot."},
          {"hold", name_of(Prop, step.hold), "Takes up this prop."},
          {"drop", name_of(Prop, step.drop), "Lets go of this prop."},
          {"face", name_of(Place, step.face), "Turns to this place."},
          {"degrees", &step.degrees, "Added to the way that the person faces."},
          {"seconds", &step.seconds, "How long the clip plays or the walk takes."},
          {"strokes", &step.strokes, "Whole cycles of the clip, in place of seconds."},
          {"stroke", &step.stroke, "Seconds for one cycle."},
          {"rate", &step.rate, "Plays the clip at least this many times as fast."},
          {"every", &step.every, "Parts the time into bouts of about this many seconds."},
          {"then", name_of(Clip, step.then), "The clip of every second bout."},
          {"gait", name_of(Clip, step.gait), "The clip to walk with."},
          {"speed", &step.speed, "Of this walk, in units a second."},
          {"distance", &step.distance, "World units ahead, or to keep from the partner."},
          {"fade", &step.fade, "Seconds of blending into this step."},
          {"doing", name_of(Word, step.doing), "What tools call it, from this step on."},
          {"effect", name_of(Word, step.effect), "What it leaves on the ground."},
          {"ripe_play", name_of(Clip, step.ripe_play), "The clip on a ripe field."},
          {"ripe_hold", name_of(Prop, step.ripe_hold), "The prop on a ripe field."},
          {"ripe_stroke", &step.ripe_stroke, "Seconds for one cycle on a ripe field."},
          {"fly", name_of(Place, step.fly), "Flies to this spot."},
          {"within", &step.within, "Goes anywhere this near to the spot."},
          {"laps", &step.laps, "Goes round the spot this many times."}};
}

Keys keys_of(ClipInfo& clip) {
  return {{"fallback", name_of(NameKind::Clip, clip.fallback), "Played by a rig that lacks it."},
          {"kind", slot::Choice<ClipKind>{&clip.kind, kClipKindNames}, "How it is played."},
          {"seconds", slot::Numbers{{&clip.seconds, 1}, 0.01F, 3600.0F}, "Its usual length."},
          {"posture", slot::Choice<Posture>{&clip.posture, kPostureNames}, "In which it begins."},
          {"ends", slot::Choice<std::optional<Posture>>{&clip.ends, kPostureNames},
           "The posture in which it ends, if that is another."},
          {"contact", slot::Numbers{{&clip.contact, 1}, 0.0F, 1.0F},
           "The phase at which a prop is taken or let go."}};
}

Keys keys_of(PropInfo& prop) {
  return {{"looks_like", name_of(NameKind::Prop, prop.looks_like), "Drawn in its place."},
          {"gait", name_of(NameKind::Clip, prop.gait), "The clip in which it is carried."},
          {"worn", &prop.worn, "Put on and taken off without stooping."},
          {"instead_of", name_of(NameKind::Prop, prop.instead_of),
           "A prop that it is another state of."},
          {"glow", slot::Numbers{{&prop.glow, 1}, 0.0F, 20.0F}, "How far it lights the ground."},
          model_key(prop.model),
          scale_key(prop.scale)};
}

Keys keys_of(PoolInfo& pool) {
  return {{"limits", &pool.limits, "The most people at low, medium, high and ultra quality."},
          {"min_pixels", &pool.min_pixels, "Smaller people are left out."},
          {"coarse_pixels", &pool.coarse_pixels, "Smaller people are drawn coarsely."},
          {"max_distance", &pool.max_distance, "From the eye, in world units."},
          {"crowd_pixels", &pool.crowd_pixels, "Smaller people get the coarsest mesh."}};
}

}  // namespace soi::ambient::packs
