// A host whose whole catalog comes from packs. It puts up the first building that they describe,
// and prints what happens there in two minutes:  pack_host smithy.toml [MORE.toml ...]

#include <soi/ambient/ambient.h>
#include <soi/ambient/packs.h>

#include <array>
#include <cstdio>
#include <glm/ext/matrix_transform.hpp>

namespace amb = soi::ambient;

int main(int argc, char** argv) {
  amb::Catalog catalog;
  amb::Tuning tuning;
  for (int i = 1; i < argc; ++i) {
    const amb::PackResult pack =
        amb::load_pack_file(argv[i], catalog, tuning, {.skip_review_switches = true});
    for (const std::string& note : pack.notes) std::printf("note: %s\n", note.c_str());
    for (const std::string& skipped : pack.skipped) std::printf("skipped: %s\n", skipped.c_str());
    if (!pack) {
      std::fprintf(stderr, "%s\n", pack.error.c_str());
      return 2;
    }
  }
  if (catalog.home_styles.empty()) {
    std::fputs("Give a pack that has a house or a site.\n", stderr);
    return 2;
  }

  const amb::HomeStyle& style = catalog.home_styles.front();
  const std::array buildings{amb::Home{
      .id = 1, .transform = glm::mat4x3(glm::scale(glm::mat4(1.0F), glm::vec3(style.scale)))}};
  std::printf("building: %s\n", style.name.c_str());
  amb::Ambient ambient(catalog, tuning);
  for (int second = 0; second < 120; second += 4) {
    const amb::Frame frame{.time = static_cast<double>(second), .camera = {.eye = {0, 10, 14}}};
    for (const amb::ActorRequest& actor : ambient.update(frame, buildings, {}).actors) {
      std::printf("%3d s: %s at %.1f, %.1f\n", second,
                  std::string(amb::doing_name(actor, catalog)).c_str(), actor.position.x,
                  actor.position.z);
    }
  }
}
