#include "soi/ambient/ambient.h"

#include <algorithm>

#include "render/ambient/core/frame_context.h"
#include "render/ambient/core/room.h"
#include "render/ambient/farm/farm_director.h"
#include "render/ambient/home/home_director.h"

namespace soi::ambient {
namespace {

double inspected_seconds(double seconds) {
  constexpr double kOneDay = 86400.0;
  return seconds > 0.0 ? std::min(seconds, kOneDay) : 0.0;
}

}  // namespace

struct Ambient::State {
  Catalog catalog;
  CommonKnobs knobs;
  Output output;
  FrameContext frame;
  detail::HomeDirector home_director{frame};
  detail::FarmDirector farm_director{frame};
  HomeActivity homes{home_director};
  FarmActivity farms{farm_director};
  bool forget_next = true;
};

Ambient::Ambient(const Catalog& catalog, const Tuning& tuning) : state_(std::make_unique<State>()) {
  state_->frame.output = &state_->output;
  configure(catalog, tuning);
  // So that inspect() has a camera to go by before the first frame.
  state_->frame.advance(Frame{}, state_->knobs, true, state_->output.stats);
}

Ambient::Ambient(Ambient&& other) noexcept = default;
Ambient& Ambient::operator=(Ambient&& other) noexcept = default;
Ambient::~Ambient() = default;

void Ambient::configure(const Catalog& catalog, const Tuning& tuning) {
  end_frame();
  state_->catalog = catalog;
  state_->knobs = resolve_knobs(tuning).common;
  state_->home_director.configure(state_->catalog, tuning);
  state_->farm_director.configure(state_->catalog, tuning);
  reset();
}

void Ambient::reset() {
  state_->forget_next = true;
}

const Output& Ambient::update(const Frame& frame, std::span<const Home> homes,
                              std::span<const Field> fields, const Host& host) {
  begin_frame(frame, homes, fields, host);
  state_->home_director.submit_all();
  state_->farm_director.submit_all();
  return end_frame();
}

void Ambient::begin_frame(const Frame& frame, std::span<const Home> homes,
                          std::span<const Field> fields, const Host& host) {
  Output& output = state_->output;
  output.plumes.clear();
  output.lamps.clear();
  output.lights.clear();
  output.decals.clear();
  output.dressings.clear();
  output.stooks.clear();
  output.actors.clear();
  output.spill.reset();
  output.nap.reset();
  output.stats = {};

  state_->frame.advance(frame, state_->knobs, state_->forget_next, output.stats);
  state_->frame.host = &host;
  state_->forget_next = false;
  state_->home_director.begin_frame(homes);
  state_->farm_director.begin_frame(fields);
  make_room(output.actors,
            state_->home_director.most_actors() + state_->farm_director.most_actors());
}

const Output& Ambient::end_frame() {
  if (state_->frame.host != nullptr) {
    state_->home_director.end_frame();
    state_->farm_director.end_frame();
    state_->frame.host = nullptr;
  }
  return state_->output;
}

HomeActivity& Ambient::homes() {
  return state_->homes;
}
FarmActivity& Ambient::farms() {
  return state_->farms;
}
const HomeActivity& Ambient::homes() const {
  return state_->homes;
}
const FarmActivity& Ambient::farms() const {
  return state_->farms;
}
const Output& Ambient::output() const {
  return state_->output;
}
const Catalog& Ambient::catalog() const {
  return state_->catalog;
}

void HomeActivity::submit(EntityId id) {
  director_->submit(id);
}
void HomeActivity::play_gag(EntityId id) {
  director_->play_gag(id);
}
Inspection HomeActivity::inspect(const Home& home, const Host& host, double seconds) const {
  return director_->inspect(home, host, inspected_seconds(seconds));
}
double HomeActivity::cooldown_seconds() const {
  return director_->cooldown_seconds();
}
float HomeActivity::meal_bias(float night, NationId nation) const {
  return director_->meal_bias(night, nation);
}

void FarmActivity::submit(EntityId id) {
  director_->submit(id);
}
void FarmActivity::play_gag(EntityId id) {
  director_->play_gag(id);
}
Inspection FarmActivity::inspect(const Field& field, const Host& host, double seconds) const {
  return director_->inspect(field, host, inspected_seconds(seconds));
}
double FarmActivity::cooldown_seconds() const {
  return director_->cooldown_seconds();
}

}  // namespace soi::ambient
