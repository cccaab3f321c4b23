// A whole host with no Qt and no GL. It registers a nation of its own, runs a day, and draws four
// moments of it as an SVG picture:  minimal_host [PICTURE.svg]

#include <soi/ambient/ambient.h>

#include <cmath>
#include <cstdio>
#include <fstream>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <initializer_list>

namespace amb = soi::ambient;

namespace {

// Gaul: a hut 4 by 3 with a smoke hole, a small field, and a taller, slower civilian.
amb::Catalog make_catalog() {
  amb::Catalog catalog;
  amb::Nation gaul{.name = "gaul", .rig = {.height = 1.0F}};
  gaul.rig[amb::Clip::Walk] = {.seconds = 1.1F, .stride = 0.8F};
  gaul.rig[amb::Clip::ConstructReap].seconds = 2.5F;
  const amb::NationId nation = catalog.add(gaul);
  catalog.add(amb::HomeStyle{
      .name = "gaulish_hut",
      .nation = nation,
      .smoke = {.position = {0.0F, 3.0F, 0.0F}, .scale = 1.0F},
      .door = {.threshold = {0.0F, 0.0F, 1.5F}, .width = 0.8F, .depth = 0.6F},
      .lamp = {0.0F, 0.7F, 1.3F},
      .windows = {{{-1.25F, 1.0F, 1.5F}, {0.0F, 0.0F, 1.0F}, 0.5F, 0.5F}},
      .washing = {.from = {0.7F, 1.3F, 1.9F}, .to = {2.2F, 1.3F, 1.9F}, .drop = 0.6F}});
  catalog.add(
      amb::FieldStyle{.name = "gaulish_field",
                      .nation = nation,
                      .lanes = {{{{-3.5F, -1.0F}, {3.0F, -1.0F}}, {{-3.5F, 1.0F}, {3.0F, 1.0F}}}},
                      .headland = {{4.2F, -2.0F}, {4.2F, 0.0F}},
                      .stook = {4.2F, 1.8F}});
  return catalog;
}

// The "renderer": an oblique view of the ground, in one cell of a two by two sheet.
struct Sheet {
  std::ofstream svg;
  glm::vec2 corner{0.0F};

  [[nodiscard]] glm::ivec2 project(glm::vec3 p) const {
    return corner + glm::vec2(320.0F, 170.0F) + 20.0F * glm::vec2(p.x, 0.7F * p.z - 0.9F * p.y);
  }
  void fill(glm::vec3 color, float alpha) {
    const glm::ivec3 c = color * 255.0F;
    svg << " fill='rgb(" << c.r << ',' << c.g << ',' << c.b << ")' opacity='" << alpha << "'/>\n";
  }
  void disc(glm::vec3 center, float radius, glm::vec3 color, float alpha = 1.0F) {
    const glm::ivec2 at = project(center);
    svg << "<circle cx='" << at.x << "' cy='" << at.y << "' r='" << radius * 20.0F << "'";
    fill(color, alpha);
  }
  void shape(glm::vec3 origin, std::initializer_list<glm::vec3> points, glm::vec3 color) {
    svg << "<polygon points='";
    for (const glm::vec3 p : points)
      svg << project(origin + p).x << ',' << project(origin + p).y << ' ';
    svg << "'";
    fill(color, 1.0F);
  }
  void panel(glm::vec3 origin, glm::vec3 across, glm::vec3 down, glm::vec3 color) {
    shape(origin, {glm::vec3(0.0F), across, across + down, down}, color);
  }
};

void draw(Sheet& sheet, const amb::Ambient& ambient, const std::vector<amb::Home>& homes,
          const amb::Field& field, float night) {
  const glm::vec3 light = glm::mix(glm::vec3(1.0F), glm::vec3(0.3F, 0.35F, 0.6F), night);
  sheet.panel({-16, 0, -12.2F}, {32, 0, 0}, {0, 0, 25.8F}, light * glm::vec3(0.62F, 0.68F, 0.42F));
  sheet.panel(field.transform[3] - glm::vec3(4, 0, 2.5F), {7.5F, 0, 0}, {0, 0, 5},
              light * glm::mix(glm::vec3(0.4F, 0.55F, 0.2F), {0.9F, 0.75F, 0.3F}, field.growth));
  for (const amb::Home& home : homes) {
    const glm::vec3 at = home.transform[3];
    sheet.panel(at + glm::vec3(-2, 0, 1.5F), {4, 0, 0}, {0, 1.6F, 0}, light * 0.85F);
    sheet.panel(at + glm::vec3(-0.4F, 0, 1.5F), {0.8F, 0, 0}, {0, 1.2F, 0}, glm::vec3(0.1F));
    sheet.panel(at + glm::vec3(-1.5F, 0.75F, 1.5F), {0.5F, 0, 0}, {0, 0.5F, 0}, glm::vec3(0.1F));
    sheet.shape(at, {{-2.3F, 1.6F, 1.7F}, {2.3F, 1.6F, 1.7F}, {0.4F, 3, 0}, {-0.4F, 3, 0}},
                light * glm::vec3(0.6F, 0.47F, 0.26F));
  }

  // From here on, everything comes from the library.
  const amb::Output& out = ambient.output();
  std::vector<amb::Prop> props;
  for (const amb::Dressing& dressing : out.dressings) {
    amb::append_props(dressing, ambient.catalog(), props);
  }
  for (const amb::Decal& d : out.decals) sheet.disc(d.center, d.radius, d.color, d.alpha);
  for (const amb::Lamp& l : out.lamps) sheet.disc(l.position, 0.3F, l.color, l.intensity);
  for (const amb::Prop& p : props) sheet.panel(p.origin, p.across, p.down, light * p.color);
  for (const amb::Stook& s : out.stooks) {
    sheet.shape(s.position, {{-0.4F, 0, 0}, {0.4F, 0, 0}, {0, 0.9F, 0}}, light * s.color);
  }
  for (const amb::ActorRequest& actor : out.actors) {
    if (actor.opacity < 0.5F) continue;  // This host cannot fade a person.
    sheet.shape(actor.position, {{-0.2F, 0, 0}, {0.2F, 0, 0}, {0, 1, 0}}, {0.65F, 0.15F, 0.12F});
    sheet.disc(actor.position + glm::vec3(0, 0.9F, 0), 0.14F, {0.93F, 0.76F, 0.6F});
  }
  for (const amb::Plume& plume : out.plumes) {
    for (int wisp = 0; wisp < 12; ++wisp) {
      const float age = glm::fract(plume.clock + static_cast<float>(wisp) / 12.0F);
      const glm::vec3 path{plume.drift.x * age, amb::kPlumeRise, plume.drift.y * age};
      sheet.disc(plume.position + path * age * plume.size, (0.15F + 0.5F * age) * plume.size,
                 plume.color,
                 0.7F * (1.0F - age) * plume.density * plume.intensity * plume.opacity);
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  amb::Ambient ambient(make_catalog());
  const auto at = [](float x, float z) { return glm::translate(glm::mat4(1.0F), {x, 0.0F, z}); };
  std::vector<amb::Home> homes;
  for (const float x : {-12.0F, -6.0F, 0.0F, 6.0F, 12.0F}) {
    homes.push_back({.id = 100 + homes.size(), .transform = at(x, -4.0F)});
    if (x < 0.0F) homes.push_back({.id = 100 + homes.size(), .transform = at(x + 1.0F, 5.0F)});
  }
  amb::Field field{.id = 7, .transform = at(6.0F, 7.0F), .ripe_since = 600.0};

  const char* path = argc > 1 ? argv[1] : "minimal_host.svg";
  Sheet sheet{std::ofstream(path)};
  sheet.svg << "<svg xmlns='http://www.w3.org/2000/svg' width='1280' height='720'>\n";

  // One day of 1,440 seconds at 10 frames a second: an hour a minute.
  std::size_t plumes = 0;
  std::size_t actors = 0;
  int cell = 0;
  for (int step = 0; step < 14400; ++step) {
    const double time = step / 10.0;
    const float hour = static_cast<float>(time / 60.0);
    field.growth = std::min(1.0F, static_cast<float>(time / field.ripe_since));
    const amb::Frame frame{.time = time,
                           .real_time = time,
                           .camera = {.eye = {0.0F, 19.0F, 19.0F}},
                           .night = glm::clamp((std::abs(hour - 13.0F) - 6.0F) / 3.0F, 0.0F, 1.0F)};
    const amb::Output& out = ambient.update(frame, homes, {&field, 1});
    plumes += out.plumes.size();
    actors += out.actors.size();
    if (step == 8 * 600 || step == 13 * 600 || step == 20 * 600 || step == 23 * 600) {
      sheet.corner = glm::ivec2(640, 360) * glm::ivec2(cell % 2, cell / 2);
      draw(sheet, ambient, homes, field, frame.night);
      ++cell;
    }
  }
  sheet.svg << "</svg>" << std::endl;
  if (!sheet.svg) {
    std::perror(path);
    return 1;
  }
  std::printf("%s: 08:00, 13:00, 20:00 and 23:00 of a day with %zu plumes and %zu people drawn\n",
              path, plumes, actors);
  return plumes > 0 && actors > 0 ? 0 : 1;
}
