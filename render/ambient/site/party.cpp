#include "render/ambient/site/party.h"

#include "render/ambient/fixtures/broth.h"

namespace soi::ambient {
namespace {

Reason judge_people(Party& party, const Grounds& grounds, const PeoplePool& pool,
                    const FrameContext& frame, const Host& host) {
  Run& run = party.run;
  const double elapsed = frame.time - party.begin;
  std::optional<Reason> reason;
  for (std::size_t i = 0; i < run.parts().size(); ++i) {
    const Run::Part& part = run.parts()[i];
    if (!part.is_out(elapsed)) continue;
    ActorRequest& actor = run.pose(i, elapsed, grounds, host);
    // One who is still under the porch must be ready by the time they step out from under it.
    const Porch& porch = run.porch();
    const bool covered =
        part.figure.beat().on_porch && porch.out_of(flattened(actor.position)) < porch.reach();
    const glm::vec3 seen_at =
        covered ? raised(porch.at(0.0F, porch.reach()), actor.position.y) : actor.position;
    const Reason own = person_gate({&actor, part.style.repertoire->height(), seen_at},
                                   party.presence, pool, frame, host);
    reason = reason ? reason_of_pair(*reason, own) : own;
  }
  return reason.value_or(Reason::Indoors);
}

}  // namespace

Reason judge_party(Party& party, const People& people, const PeoplePool& pool,
                   const FrameContext& frame, const Host& host) {
  Presence& presence = party.presence;
  Reason reason = judge_people(party, people.grounds, pool, frame, host);
  if (hides_at_once(reason)) {
    presence.hide(reason);
    return reason;
  }
  if (!people.in_limit) reason = Reason::TooFar;
  if (reason == Reason::Shown || reason == Reason::Occluded) {
    const Reason way = presence.way(frame, static_cast<std::uint32_t>(party.run.seed().value),
                                    [&] { return party.run.obstacle(people.grounds, host); });
    if (way != Reason::Shown) reason = way;
  } else {
    presence.until_asked = 0.0F;
  }
  return presence.reason = reason;
}

float submit_party(const Party& party, const People& people, const FrameContext& frame) {
  const Run& run = party.run;
  const Grounds& grounds = people.grounds;
  const HomeKnobs& knobs = grounds.nation().knobs.home;
  const double elapsed = frame.time - party.begin;
  const float opacity = party.presence.fade.opacity;
  Output& output = *frame.output;
  float parting = 0.0F;
  for (const Run::Part& part : run.parts()) {
    const auto from_an_end = static_cast<float>(std::min(elapsed - part.begin, part.end - elapsed));
    const float shown =
        opacity * (grounds.has_door() ? 1.0F : saturate(from_an_end / kEntranceFadeSeconds));
    if (!part.is_out(elapsed) || shown <= 0.0F) continue;
    const ActorRequest& actor = part.figure.actor();
    output.actors.emplace_back(actor).opacity = shown;
    if (part.figure.has_loose_props()) {
      part.figure.append_loose_props(elapsed, shown, grounds.soil(), *frame.host,
                                     output.loose_props);
    }
    if (!part.figure.beat().on_porch) continue;
    const float out = run.porch().out_of(flattened(actor.position));
    parting = std::max(parting, curtain_parting(out, run.porch().depth(), knobs));
  }
  if (const Puddle& puddle = run.puddle(); elapsed >= puddle.spilt) {
    append_broth({.owner = grounds.id(),
                  .seed = run.seed(),
                  .center = puddle.center,
                  .yaw = puddle.yaw,
                  .age = static_cast<float>(elapsed - puddle.spilt),
                  .seconds_left = static_cast<float>(run.seconds() - elapsed),
                  .opacity = opacity},
                 knobs, grounds.soil(), *frame.host, output.decals);
  }
  return parting * opacity;
}

}  // namespace soi::ambient
