#pragma once

// The ambient part of osg_host. The world is in metres, with Z up, and the streets run along X.

#include <soi/ambient/ambient.h>
#include <soi/ambient/gl.h>
#include <soi/ambient/link_maker.h>
#include <soi/ambient/meshes.h>
#include <soi/ambient/packs.h>

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <stdexcept>

namespace amb = soi::ambient;

inline constexpr float kStreetWidth = 7.0F;
inline constexpr float kBackStreet = 27.0F;

struct Vertex {
  glm::vec3 position, normal, color;
};

class Life {
 public:
  explicit Life(const std::string& pack) {
    catalog_.space = {.units_per_metre = 1.0F, .up = amb::UpAxis::Z};
    amb::add_town_life(catalog_);
    amb::Tuning tuning = amb::standard_tuning();
    if (!pack.empty()) {
      const amb::PackResult result = amb::load_pack_file(pack, catalog_, tuning);
      if (!result) throw std::runtime_error(result.error);
    }
    ambient_.configure(catalog_, tuning);
    check(painter_.configure(catalog_));

    build_row({-60.0F, 0.0F}, 1.0F,
              {"punic_winged", "punic_house_hens", "punic_bakery", "punic_narrow_loom",
               "punic_marketplace", "punic_winged_dog", "punic_smithy"});
    build_row({-47.0F, 0.0F}, -1.0F, {"punic_house_goat", "punic_house_play"});
    build_row({-3.0F, 0.0F}, -1.0F, {"punic_well"});
    build_row({15.0F, 0.0F}, -1.0F, {"punic_house_garden", "punic_narrow", "punic_winged"});
    build_row({-54.0F, kBackStreet}, 1.0F,
              {"punic_narrow", "punic_house", "punic_winged_hens", "punic_house", "punic_narrow",
               "punic_temple", "punic_house_dog", "punic_narrow", "punic_winged"});

    amb::LinkMaker maker(catalog_.space);
    for (const float street : {0.0F, kBackStreet})
      maker.add_road({{-80.0F, street}, {80.0F, street}, kStreetWidth});
    for (const amb::Home& home : homes_) maker.put_site(amb::link_site_of(home, catalog_));
    maker.mend(amb::kAlways);
    ambient_.set_links(maker.links(), homes_, {});
  }

  /// The window has taken its context with it by now.
  ~Life() { painter_.context_lost(); }

  /// A game has buildings of its own. This one borrows the library's, as plain triangles.
  [[nodiscard]] std::vector<Vertex> buildings() const {
    std::vector<Vertex> corners;
    for (const amb::Home& home : homes_) {
      const glm::mat4 place = glm::mat4(home.transform) * catalog_.space.to_host();
      const glm::mat3 turn = glm::transpose(glm::inverse(glm::mat3(place)));
      const auto model = amb::building_model(catalog_, home.style, home.id);
      for (const std::uint32_t index : model->levels.front().indices) {
        const amb::ModelVertex& v = model->levels.front().vertices[index];
        corners.push_back({place * glm::vec4(v.position, 1.0F), glm::normalize(turn * v.normal),
                           glm::vec3(v.color) / 255.0F});
      }
    }
    return corners;
  }

  [[nodiscard]] amb::gl::Daylight daylight(double hour) const {
    return amb::gl::summer_daylight(hour, catalog_.space.to_host());
  }

  void attach(const amb::gl::Painter::Loader& load) { check(painter_.attach(load)); }

  /// Returns the lamps that should light the host's own meshes.
  std::vector<amb::Light> update(double seconds, double hour, const amb::gl::Picture& picture) {
    amb::Frame frame{.time = seconds,
                     .camera = {.viewport = {picture.viewport.z, picture.viewport.w},
                                .view_projection = picture.projection * picture.view},
                     .night = amb::night_factor(picture.daylight.sun, 1.0F)};
    frame.day.set(0.0, hour);
    const amb::Output& output = ambient_.update(frame, homes_, {});
    check(painter_.prepare(output, frame, picture));

    std::vector<amb::Light> lamps = output.lights;
    for (amb::Light& lamp : lamps) {
      lamp.position = catalog_.space.to_host(lamp.position);
      lamp.facing = catalog_.space.to_host(lamp.facing) / catalog_.space.scale();
      lamp.radius *= catalog_.space.scale();
    }
    return lamps;
  }

  void draw_shadows(const amb::gl::ShadowPass& pass) { check(painter_.draw_shadows(pass)); }
  void draw() { check(painter_.draw()); }

 private:
  void check(bool succeeded) const {
    if (!succeeded) throw std::runtime_error(painter_.error());
  }

  /// Puts buildings side by side from a point on a street, facing -Y if `facing` is 1.
  void build_row(glm::vec2 start, float facing, std::initializer_list<std::string_view> names) {
    const auto& styles = catalog_.home_styles;
    for (const std::string_view name : names) {
      const auto style = std::find_if(styles.begin(), styles.end(),
                                      [name](const auto& one) { return one.name == name; });
      const glm::vec3 scale = amb::building_scale(styles.at(std::size_t(style - styles.begin())));
      const glm::vec3 metres = scale * catalog_.space.scale();
      const float half = std::max({style->plot.max.x, -style->plot.min.x, 1.2F}) * metres.x;
      const float back = kStreetWidth / 2 + std::max(style->plot.max.y, 1.6F) * metres.z;
      const glm::mat4 place =
          glm::translate(glm::mat4(1.0F), {start.x + half, start.y + facing * back, 0.0F});
      const glm::vec3 turned{facing * scale.x, facing * scale.z, scale.y};
      homes_.push_back({.id = homes_.size() + 1,
                        .transform = glm::scale(place, turned),
                        .style = amb::HomeStyleId(style - styles.begin())});
      start.x += 2.0F * half + 0.5F;
    }
  }

  amb::Catalog catalog_ = amb::standard_catalog();
  amb::Ambient ambient_{catalog_};
  amb::gl::Painter painter_{catalog_};
  std::vector<amb::Home> homes_;
};
