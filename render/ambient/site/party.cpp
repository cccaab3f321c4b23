#include "render/ambient/site/party.h"

#include "render/ambient/fixtures/broth.h"

namespace soi::ambient {
namespace {

Territory territory_in(const Party& party, std::size_t part, const Grounds& grounds) {
  return {.grounds = &grounds,
          .program = &party.run.program(),
          .style = &party.run.parts()[part].style};
}

[[gnu::noinline]] void heed_calls(Party& party, std::size_t part, const People& people,
                                  const FrameContext& frame, const Host& host) {
  Run& run = party.run;
  const Lookout lookout = people.lookout_of(party, part, frame);
  const Territory territory = territory_in(party, part, people.grounds);
  const bool was_seen = party.presence.fade.opacity > 0.0F && !frame.cut;
  const Situation situation{&lookout,
                            &territory,
                            &host,
                            frame.time - party.begin,
                            was_seen ? frame.previous_time - party.begin : -kNever,
                            run.speed()};
  const auto steps = [&](BeatSink& sink) { run.play(part, people.grounds, sink); };
  if (party.evasions[part].heed(situation, run.parts()[part].begin, run.parts()[part].end,
                                frame.news, steps)) {
    run.figure(part).forget_beat();
  }
}

Reason judge_people(Party& party, const People& people, const PeoplePool& pool,
                    const FrameContext& frame, const Host& host) {
  Run& run = party.run;
  const Grounds& grounds = people.grounds;
  const double elapsed = frame.time - party.begin;
  std::optional<Reason> reason;
  for (std::size_t i = 0; i < run.parts().size(); ++i) {
    const Run::Part& part = run.parts()[i];
    if (party.evasions[i].is_due(elapsed, frame)) heed_calls(party, i, people, frame, host);
    if (!party.is_out(i, elapsed)) continue;
    const Flight* flight = party.evasions[i].flight.get();
    Figure& figure = run.figure(i);
    figure.pose(elapsed, frame.store, [&](Moment& moment) {
      MomentFinder finder(elapsed, moment);
      if (flight != nullptr) play_flight(*flight, territory_in(party, i, grounds), finder);
      if (flight == nullptr) run.play(i, grounds, finder);
      moment.routine = run.program().id;
    });
    const bool to_the_hut = flight != nullptr && flight->refuge.kind == RefugeKind::Hut;
    const Porch& porch = to_the_hut ? flight->refuge.porch : run.porch();
    figure.stand(&porch, grounds.soil_at(flattened(figure.actor().position)), host);
    ActorRequest& actor = figure.actor();
    const glm::vec3 seen_at =
        figure.beat().on_porch ? clear_of_porch(actor.position, porch) : actor.position;
    const Reason own = person_gate({&actor, part.style.repertoire->height(), seen_at},
                                   party.presence, pool, frame, host);
    reason = reason ? reason_of_pair(*reason, own) : own;
  }
  return reason.value_or(Reason::Indoors);
}

}  // namespace

[[gnu::flatten]] Reason judge_party(Party& party, const People& people, const PeoplePool& pool,
                                    const FrameContext& frame, const Host& host,
                                    Neighbours* neighbours) {
  Presence& presence = party.presence;
  Reason reason = judge_people(party, people, pool, frame, host);
  if (hides_at_once(reason)) {
    presence.hide(reason);
    return reason;
  }
  if (!people.in_limit) reason = Reason::TooFar;
  if (reason == Reason::Shown || reason == Reason::Occluded) {
    // Children at play turn dozens of corners, and are asked about less often.
    constexpr float kManyWaysPatience = 1.5F;
    const Reason way = presence.way(frame, static_cast<std::uint32_t>(party.run.seed().value), [&] {
      if (party.run.has_many_ways()) presence.until_asked += kManyWaysPatience;
      const Reason obstacle = party.run.obstacle(people.grounds, host);
      return obstacle != Reason::Shown || neighbours == nullptr
                 ? obstacle
                 : neighbours->room_for(party, people, frame);
    });
    if (way != Reason::Shown) reason = way;
  } else {
    presence.until_asked = 0.0F;
  }
  return presence.reason = reason;
}

[[gnu::flatten]] float submit_party(const Party& party, const People& people,
                                    const FrameContext& frame) {
  const Run& run = party.run;
  const Grounds& grounds = people.grounds;
  const HomeKnobs& knobs = grounds.nation().knobs.home;
  const double elapsed = frame.time - party.begin;
  const float opacity = party.presence.fade.opacity;
  Output& output = *frame.output;
  float parting = 0.0F;
  for (std::size_t i = 0; i < run.parts().size(); ++i) {
    const Run::Part& part = run.parts()[i];
    const auto from_an_end = static_cast<float>(std::min(elapsed - part.begin, part.end - elapsed));
    const float shown = opacity * party.evasions[i].veil(elapsed) *
                        (grounds.has_door() ? 1.0F : saturate(from_an_end / kEntranceFadeSeconds));
    if (!party.is_out(i, elapsed) || shown <= 0.0F) continue;
    const ActorRequest& actor = part.figure.actor();
    part.figure.submit(elapsed, shown, grounds, *frame.host, output);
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
