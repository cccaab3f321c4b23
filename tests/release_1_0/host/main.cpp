// A host written against release 1.0, which uses every public name of it.

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "check.h"

namespace host {
namespace {

int failures = 0;

struct Animation {
  std::string_view name;
  float seconds = 0.0F;
  float stride = 0.0F;
};

constexpr Animation kAnimations[amb::kClipCount]{
    {"idle", 8.0F},
    {"walk", 0.92F, 0.65F},
    {"construct_chisel", 2.6F},
    {"construct_reap", 2.2F},
    {"construct_kneel_chisel", 3.0F},
    {"look_around", 8.0F},
    {"sweep", 1.6F},
    {"kneel", 1.0F},
    {"scrub", 1.4F},
    {"sit_down", 1.2F},
    {"sit", 8.0F},
    {"talk", 3.2F},
    {"listen", 4.0F},
    {"carry_bowl", 0.7F, 0.75F},
    {"trip", 0.7F},
    {"lie_face_down", 1.9F},
    {"get_up", 0.8F},
    {"despair", 2.8F},
    {"hurry", 0.5F, 1.1F},
    {"bundle", 2.0F},
    {"lift_sheaf", 1.4F},
    {"carry_sheaf", 0.9F, 0.65F},
    {"set_down_sheaf", 1.4F},
    {"lie_down", 1.2F},
    {"sleep", 2.8F},
    {"jolt", 0.7F},
    {"stare", 4.0F},
};

void check_clips() {
  const std::array<amb::ClipTiming, amb::kClipCount> timings = amb::default_clip_timings();
  const amb::Rig standard;
  for (std::size_t i = 0; i < amb::kClipCount; ++i) {
    const auto clip = static_cast<amb::Clip>(i);
    const std::string_view name = kAnimations[i].name;
    const float seconds = kAnimations[i].seconds;
    CHECK_ROW(name, amb::clip_name(clip) == name);
    CHECK_ROW(name, timings[i].seconds == seconds && timings[i].stride == kAnimations[i].stride);
    CHECK_ROW(name, standard[clip].seconds == seconds && &standard[clip] == &standard.clips[i]);
  }
  amb::Rig own;
  own[amb::Clip::Walk] = {1.1F, 0.8F};
  CHECK(own.clips[1].seconds == 1.1F && own.clips[1].stride == 0.8F);
}

void check_names() {
  std::uint8_t doing = 0;
  for (const std::string_view name : {"stand", "sweep", "scrub", "sit", "errand", "talk", "spill",
                                      "work", "breather", "step", "gather", "nap", "stare"}) {
    CHECK_ROW(name, amb::doing_name(static_cast<amb::Doing>(doing++)) == name);
  }
  for (int reason = 0; reason <= static_cast<int>(amb::Reason::OverBudget); ++reason) {
    CHECK(!amb::reason_text(static_cast<amb::Reason>(reason)).empty());
  }
  CHECK(amb::reason_text(amb::Reason::OverBudget) == "over budget");
}

constexpr amb::Outfit kReaper = amb::Outfit::Hat | amb::Outfit::Sickle;
static_assert(has(kReaper, amb::Outfit::Hat) && amb::has(kReaper, amb::Outfit::Sickle) &&
              !has(kReaper, amb::Outfit::Hoe));

void check_helpers() {
  const amb::FieldStyle field;
  CHECK(amb::farm_activity_clearing(field, {0.0F, 1.6F}));
  CHECK(!amb::farm_activity_clearing(field, {0.0F, 0.0F}));
  CHECK(amb::night_factor({1.0F, 1.0F, 1.0F}, 1.0F) == 0.0F);
  CHECK(amb::night_factor({0.3F, 0.4F, 0.8F}, 0.0F) == 1.0F);
}

void check_shader(const std::string& name, std::initializer_list<std::string_view> declarations) {
  std::ostringstream text;
  text << std::ifstream(SHADER_DIR "/" + name).rdbuf();
  CHECK_ROW(name, text.str().starts_with("#version 330 core"));
  CHECK_ROW(name, text.str().find("#include") == std::string::npos);
  for (const std::string_view declaration : declarations) {
    CHECK_ROW(declaration, text.str().find(declaration) != std::string::npos);
  }
}

}  // namespace

bool check(bool holds, const char* condition, const char* file, int line, std::string_view about) {
  constexpr int kMostReported = 50;
  if (!holds && ++failures <= kMostReported) {
    std::cerr << file << ':' << line << ": failed: " << condition << ' ' << about << '\n';
  }
  return holds;
}

}  // namespace host

int main() {
  host::check_clips();
  host::check_names();
  host::check_helpers();
  host::check_shader("hearth_smoke.vert", {"layout(location = 0) in vec3 a_wisp;",
                                           "layout(location = 1) in vec4 i_position_size;",
                                           "layout(location = 2) in vec4 i_color_density;",
                                           "layout(location = 3) in vec4 i_drift_clock_seed;",
                                           "layout(location = 4) in vec2 i_intensity_opacity;",
                                           "uniform mat4 u_view;", "uniform mat4 u_projection;"});
  host::check_shader("hearth_smoke.frag", {"out vec4 o_color;"});
  host::check_structs();
  host::check_tuning();
  host::check_frames();
  std::cout << "Release 1.0's host: " << host::failures << " failures\n";
  return host::failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
