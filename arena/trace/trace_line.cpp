#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "arena/scenario/names.h"
#include "arena/text.h"
#include "arena/trace/trace_step.h"
#include "render/creature/model_actors.h"

namespace soi::arena {
namespace {

/// Writes JSON on one line. Qt's writer can give neither fixed decimals nor unsigned 64-bit ids.
class LineWriter {
 public:
  explicit LineWriter(std::string& line) : line_(line) {}

  LineWriter& key(std::string_view name) {
    text(name);
    line_ += ": ";
    first_ = true;
    return *this;
  }
  void literal(std::string_view json) {
    separate();
    line_ += json;
  }
  void text(std::string_view value) { literal(json_string(value)); }
  void id(std::optional<ambient::EntityId> value) {
    literal(value ? std::to_string(*value) : "null");
  }
  void count(int value) { literal(std::to_string(value)); }
  void number(double value) {
    separate();
    append_fixed(line_, value, 5);
  }
  void point(glm::vec3 value) {
    array([&] {
      for (int axis = 0; axis < 3; ++axis) number(value[axis]);
    });
  }

  template <class Body>
  void array(Body body) {
    nest("[", body, ']');
  }
  template <class Body>
  void object(Body body) {
    nest("{", body, '}');
  }

  /// An object for each entry that is `drawn`, which opens with its owner.
  template <class Entry, class Body, class Drawn>
  void owned(const std::vector<Entry>& entries, Body body, Drawn drawn) {
    array([&] {
      for (const Entry& entry : entries) {
        if (!drawn(entry)) continue;
        object([&] {
          key("owner").id(entry.owner);
          body(entry);
        });
      }
    });
  }
  template <class Entry, class Body>
  void owned(const std::vector<Entry>& entries, Body body) {
    owned(entries, body, [](const Entry&) { return true; });
  }
  void ids(const std::vector<ambient::EntityId>& owners) {
    array([&] {
      for (const ambient::EntityId owner : owners) id(owner);
    });
  }

 private:
  void separate() {
    if (!first_) line_ += ", ";
    first_ = false;
  }
  template <class Body>
  void nest(std::string_view open, Body body, char close) {
    literal(open);
    first_ = true;
    body();
    line_ += close;
    first_ = false;
  }

  std::string& line_;
  bool first_ = true;
};

void write_actor(LineWriter& json, const ambient::ActorRequest& actor,
                 const render::ActorPlan& plan, const ambient::Catalog& catalog) {
  json.key("slot").count(actor.slot);
  json.key("role").text(name_in(kRoleNames, actor.role));
  if (actor.role == ambient::Role::Walker) json.key("to").id(actor.to);
  json.key("doing").text(ambient::doing_name(actor, catalog));
  json.key("clip").text(catalog.clips.at(static_cast<std::size_t>(actor.clip)).name);
  json.key("phase").number(actor.phase);
  json.key("pos").point(actor.position);
  json.key("yaw").number(std::remainder(glm::degrees(static_cast<double>(actor.yaw)), 360.0));
  json.key("opacity").number(actor.opacity);
  json.key("lod").text(name_in(kLodNames, actor.lod));
  json.key("props").array([&] {
    for (std::size_t bit = 0; bit < std::min(catalog.props.size(), ambient::kMaxProps); ++bit) {
      if (has(traced_outfit(actor), static_cast<ambient::Outfit>(1U << bit)))
        json.text(catalog.props[bit].name);
    }
  });
  if (const auto body = static_cast<std::size_t>(actor.body); body < catalog.bodies.size()) {
    json.key("body").text(catalog.bodies[body].name);
  } else {
    const std::string& own = catalog.nations.at(static_cast<std::size_t>(actor.nation)).body;
    json.key("body").text(own.empty() ? "civilian" : own);
  }
  json.key("feet").array([&] {
    for (const glm::vec3 ankle : render::feet_of(actor, catalog, plan)) json.point(ankle);
  });
}

void write_houses(LineWriter& json, const TraceStep& step) {
  json.key("plumes").owned(step.plumes, [&](const ambient::Plume& plume) {
    json.key("pos").point(plume.position);
    json.key("intensity").number(plume.intensity);
    json.key("opacity").number(plume.opacity);
  });
  json.key("lamps").owned(step.lamps, [&](const ambient::Lamp& lamp) {
    const bool lights = std::binary_search(step.lights.begin(), step.lights.end(), lamp.owner);
    json.key("intensity").number(lamp.intensity);
    json.key("light").literal(lights ? "true" : "false");
  });
  json.key("shutters")
      .owned(
          step.dressings,
          [&](const ambient::Dressing& dressing) {
            json.key("degrees").array([&] {
              for (const float angle :
                   std::span(dressing.shutter_angles).first(dressing.window_count)) {
                json.number(glm::degrees(angle));
              }
            });
          },
          [](const ambient::Dressing& dressing) { return dressing.window_count > 0; });
  json.key("washing").owned(
      step.dressings,
      [&](const ambient::Dressing& dressing) {
        json.key("pieces").count(pieces_hanging(dressing));
      },
      [](const ambient::Dressing& dressing) { return pieces_hanging(dressing) > 0; });
}

}  // namespace

std::string hash_text(std::uint64_t hash) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); hash != 0; hash /= 16) *digit++ = "0123456789abcdef"[hash % 16];
  return text;
}

void append_trace_line(std::string& line, const TraceStep& step, const render::ActorPlan& actors,
                       const ambient::Catalog& catalog) {
  LineWriter json(line);
  json.object([&] {
    json.key("t").number(step.time);
    json.key("night").number(step.night);
    json.key("sim_hash").text(hash_text(step.sim_hash));
    write_houses(json, step);
    json.key("actors").owned(step.actors,
                             [&](const auto& actor) { write_actor(json, actor, actors, catalog); });
    json.key("stooks").owned(step.stooks,
                             [&](const auto& stook) { json.key("sheaves").count(stook.sheaves); });
    json.key("ripe_glows").ids(step.ripe_glows);
    json.key("flares").ids(step.flares);
    json.key("numbers").array([&] {
      for (const render::FloatingNumber& number : step.numbers) {
        json.object([&] {
          json.key("text").text(number.text);
          json.key("pos").point(number.position);
        });
      }
    });
    json.key("spill").id(step.spill);
    json.key("nap").id(step.nap);
  });
  line += '\n';
}

}  // namespace soi::arena
