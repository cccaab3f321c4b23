#include "soi/ambient/ambient.h"

#include <algorithm>

#include "render/ambient/core/frame_context.h"
#include "render/ambient/host/translator.h"
#include "render/ambient/site/director.h"

namespace soi::ambient {
namespace {

double inspected_seconds(double seconds) {
  constexpr double kOneDay = 86400.0;
  return seconds > 0.0 ? std::min(seconds, kOneDay) : 0.0;
}

}  // namespace

#ifdef GLM_FORCE_CTOR_INIT
bool detail::library_was_built_with_glm_force_ctor_init() {
  return true;
}
#endif

struct Ambient::State {
  Catalog catalog;
  Output output;
  FrameContext frame;
  detail::Director director{frame};
  Translator translator;
  HomeActivity homes{director, translator};
  FarmActivity farms{director, translator};
  bool forget_next = true;
};

Ambient::Ambient(const Catalog& catalog, const Tuning& tuning) : state_(std::make_unique<State>()) {
  state_->frame.output = &state_->output;
  configure(catalog, tuning);
  // So that inspect() has a camera to go by before the first frame.
  state_->frame.advance(Frame{}, state_->director.content().town.common, true,
                        state_->output.stats);
}

Ambient::Ambient(Ambient&& other) noexcept = default;
Ambient& Ambient::operator=(Ambient&& other) noexcept = default;
Ambient::~Ambient() = default;

void Ambient::configure(const Catalog& catalog, const Tuning& tuning) {
  end_frame();
  state_->catalog = catalog;
  state_->translator.configure(catalog.space);
  state_->output.to_host = state_->translator.space().to_host();
  state_->director.configure(state_->catalog, tuning);
  reset();
}

void Ambient::reserve(const Capacity& capacity) {
  end_frame();
  state_->director.declare(capacity);
}

Capacity Ambient::capacity_needed() const {
  return state_->director.capacity_needed();
}

void Ambient::reset() {
  state_->forget_next = true;
}

void Ambient::set_links(std::span<const Link> links, std::span<const Home> homes,
                        std::span<const Field> fields) {
  end_frame();
  const Translator& translator = state_->translator;
  std::vector<Link> own_links;
  std::vector<Home> own_homes;
  std::vector<Field> own_fields;
  state_->director.set_links(translator.of(links, own_links), translator.of(homes, own_homes),
                             translator.of(fields, own_fields));
  ++state_->frame.news;
}

const Output& Ambient::update(const Frame& frame, std::span<const Home> homes,
                              std::span<const Field> fields, const Host& host) {
  begin_frame(frame, homes, fields, host);
  state_->director.submit_all();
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
  output.loose_props.clear();
  output.flames.clear();
  output.puffs.clear();
  output.spill.reset();
  output.nap.reset();
  output.stats = {};

  Translator& translator = state_->translator;
  state_->frame.advance(translator.of(frame), state_->director.content().town.common,
                        state_->forget_next, output.stats);
  state_->frame.host = &translator.of(host);
  state_->forget_next = false;
  state_->director.begin_frame(homes, fields, translator.space());
}

const Output& Ambient::end_frame() {
  if (state_->frame.host != nullptr) {
    state_->director.end_frame();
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
  director_->submit_house(id);
}
void HomeActivity::play_gag(EntityId id) {
  director_->play_gag(id, false);
}
Inspection HomeActivity::inspect(const Home& home, const Host& host, double seconds) const {
  return translator_->inspect(home, host, [&](const Home& own, const Host& asked) {
    return director_->inspect(own, asked, inspected_seconds(seconds));
  });
}
double HomeActivity::cooldown_seconds() const {
  return std::max(static_cast<double>(director_->content().town.home.cooldown_seconds),
                  kMinGagCooldown);
}
float HomeActivity::meal_bias(float night, NationId nation) const {
  const Content& content = director_->content();
  const auto index = static_cast<std::size_t>(nation);
  return ambient::meal_bias(
      night, (index < content.nations.size() ? content.nations[index].knobs : content.town).home);
}

void FarmActivity::submit(EntityId id) {
  director_->submit_field(id);
}
void FarmActivity::play_gag(EntityId id) {
  director_->play_gag(id, true);
}
Inspection FarmActivity::inspect(const Field& field, const Host& host, double seconds) const {
  return translator_->inspect(field, host, [&](const Field& own, const Host& asked) {
    return director_->inspect(own, asked, inspected_seconds(seconds));
  });
}
double FarmActivity::cooldown_seconds() const {
  return std::max(static_cast<double>(director_->content().town.farm.cooldown_seconds),
                  kMinGagCooldown);
}

}  // namespace soi::ambient
