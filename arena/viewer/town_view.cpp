#include "arena/viewer/town_view.h"

#include <QCoreApplication>
#include <QOpenGLFramebufferObject>
#include <QPointer>
#include <QQuickOpenGLUtils>
#include <algorithm>

#include "arena/tuning/settings.h"
#include "render/backend/backend.h"

namespace soi::arena {
namespace {

void count_budgets(const render::Renderer& renderer, TownReadout& readout) {
  const ambient::Output& output = *renderer.last_plan().ambient;
  const ambient::Budget& budget = renderer.ambient_frame().budget;
  const auto people = [&](ambient::Role role) {
    return static_cast<std::size_t>(
        std::ranges::count(output.actors, role, &ambient::ActorRequest::role));
  };
  readout.spill = output.spill;
  readout.nap = output.nap;
  readout.plumes = {output.plumes.size(), budget.plumes, output.stats.plumes_over_budget};
  readout.lights = {output.lights.size(), budget.lights, output.stats.lights_over_budget};
  readout.residents = {people(ambient::Role::Resident), budget.residents,
                       output.stats.residents_over_budget};
  readout.workers = {people(ambient::Role::Worker), budget.workers,
                     output.stats.workers_over_budget};
  readout.townsfolk = {
      people(ambient::Role::Local) + people(ambient::Role::Walker) + people(ambient::Role::Animal),
      budget.townsfolk, output.stats.townsfolk_over_budget};
}

void inspect_building(render::Renderer& renderer, const TownFrame& frame, TownReadout& readout) {
  readout.was_pick = frame.pick.has_value();
  const std::optional<game::EntityId> id =
      frame.pick ? renderer.pick(*frame.pick * glm::vec2(frame.options.size)) : frame.inspected;
  const game::Building* building = id ? frame.moment.snapshot->buildings.find(*id) : nullptr;
  if (building == nullptr) return;
  readout.building = *building;
  if (is_home_or_site(building->type) || (building->type == game::BuildingType::Barracks &&
                                          renderer.catalog().find_site("barracks"))) {
    readout.inspection = renderer.ambient().homes().inspect(
        renderer.home_input(*building), renderer.host(), frame.inspected_seconds);
  } else if (building->type == game::BuildingType::Farm) {
    readout.inspection = renderer.ambient().farms().inspect(
        renderer.field_input(*building), renderer.host(), frame.inspected_seconds);
  }
}

}  // namespace

/// The item's half on the render thread.
class TownView::Painter : public QQuickFramebufferObject::Renderer {
 public:
  void synchronize(QQuickFramebufferObject* item) override {
    auto* view = static_cast<TownView*>(item);
    view_ = view;
    if (!view->waiting_) return;
    frame_ = *std::exchange(view->waiting_, std::nullopt);
    is_new_ = true;
  }

  void render() override {
    if (!frame_.moment.snapshot) return;
    TownReadout readout;
    try {
      if (!backend_) backend_ = std::make_unique<render::gl::Backend>();
      const glm::ivec2 size{framebufferObject()->width(), framebufferObject()->height()};
      // While the window is being resized, the last picture is stretched until the next comes.
      if (is_new_) draw(size, readout);
      backend_->present(framebufferObject()->handle(), size);
    } catch (const render::gl::GlError& error) {
      readout.error = QString::fromUtf8(error.what());
    }
    QQuickOpenGLUtils::resetOpenGLState();
    if (!std::exchange(is_new_, false)) return;
    // Through the application, because the item may go while this thread is drawing.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [view = view_, readout] {
          if (view) emit view->drawn(readout);
        },
        Qt::QueuedConnection);
  }

 private:
  void take_settings() {
    if (!frame_.settings || frame_.settings == settings_) return;
    // New anchors mean new meshes, which a turn of a knob should not wait for.
    if (settings_ && same_catalog(settings_->catalog, frame_.settings->catalog)) {
      renderer_.set_tuning(frame_.settings->tuning);
    } else {
      renderer_.configure(frame_.settings->catalog, frame_.settings->tuning);
    }
    settings_ = frame_.settings;
  }

  void draw(glm::ivec2 size, TownReadout& readout) {
    take_settings();
    frame_.options.size = size;
    const render::FramePlan& plan = plan_moment(renderer_, frame_.moment, frame_.options);
    const render::gl::FrameStats stats = backend_->draw(plan);
    if (frame_.read_back) readout.picture = backend_->read_back();

    readout.snapshot = frame_.moment.snapshot;
    readout.view = plan.view;
    readout.ambient_cpu_us = renderer_.ambient_cpu_us();
    readout.frame_ms = stats.frame_ms;
    readout.draw_calls = stats.draw_calls;
    readout.ambient_draw_calls = stats.ambient_draw_calls;
    count_budgets(renderer_, readout);
    inspect_building(renderer_, frame_, readout);
  }

  QPointer<TownView> view_;
  TownFrame frame_;
  bool is_new_ = false;
  std::shared_ptr<const Settings> settings_;
  render::Renderer renderer_;
  std::unique_ptr<render::gl::Backend> backend_;
};

TownView::TownView(QQuickItem* parent) : QQuickFramebufferObject(parent) {
  setMirrorVertically(true);
}

void TownView::show(TownFrame frame) {
  waiting_ = std::move(frame);
  update();
}

QQuickFramebufferObject::Renderer* TownView::createRenderer() const {
  return new Painter;
}

}  // namespace soi::arena
