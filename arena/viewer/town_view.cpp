#include "arena/viewer/town_view.h"

#include <QCoreApplication>
#include <QOpenGLFramebufferObject>
#include <QPointer>
#include <QQuickOpenGLUtils>
#include <algorithm>

#include "arena/tuning/settings.h"
#include "arena/viewer/town_queries.h"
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

}  // namespace

/// All that draws one series of frames.
struct Easel {
  void take(const std::shared_ptr<const Settings>& wanted) {
    if (!wanted || wanted == settings) return;
    // New anchors mean new meshes, which a turn of a knob should not wait for.
    if (settings && same_catalog(settings->catalog, wanted->catalog)) {
      renderer.set_tuning(wanted->tuning);
    } else {
      renderer.configure(wanted->catalog, wanted->tuning);
    }
    settings = wanted;
  }

  std::shared_ptr<const Settings> settings;
  render::Renderer renderer;
  render::gl::Backend backend;
};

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
      if (!shown_) shown_ = std::make_unique<Easel>();
      const glm::ivec2 size{framebufferObject()->width(), framebufferObject()->height()};
      // While the window is being resized, the last picture is stretched until the next comes.
      if (is_new_) draw(size, readout);
      shown_->backend.present(framebufferObject()->handle(), size);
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
  void draw(glm::ivec2 size, TownReadout& readout) {
    if (!frame_.recorded_side) beside_.reset();
    if (frame_.recorded_side == 1U && !beside_) beside_ = std::make_unique<Easel>();
    Easel& easel = frame_.recorded_side == 1U ? *beside_ : *shown_;
    easel.take(frame_.settings);
    render::Renderer& renderer = easel.renderer;
    frame_.options.size = frame_.resolution.y > 0 ? frame_.resolution : size;
    if (!frame_.read_back) {
      frame_.options.render_scale *=
          std::min(1.0F, static_cast<float>(size.y) / static_cast<float>(frame_.options.size.y));
    }
    const render::FramePlan& plan = plan_moment(renderer, frame_.moment, frame_.options);
    const render::gl::FrameStats stats = easel.backend.draw(plan);
    if (frame_.read_back) readout.picture = easel.backend.read_back();

    readout.was_recorded = frame_.recorded_side.has_value();
    readout.snapshot = frame_.moment.snapshot;
    readout.view = plan.view;
    readout.ambient_cpu_us = renderer.ambient_cpu_us();
    readout.frame_ms = stats.frame_ms;
    readout.draw_calls = stats.draw_calls;
    readout.ambient_draw_calls = stats.ambient_draw_calls;
    count_budgets(renderer, readout);
    answer_queries(renderer, frame_, readout);
  }

  QPointer<TownView> view_;
  TownFrame frame_;
  bool is_new_ = false;
  std::unique_ptr<Easel> shown_;
  std::unique_ptr<Easel> beside_;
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
