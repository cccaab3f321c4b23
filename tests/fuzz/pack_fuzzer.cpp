// Any bytes are either refused with a message or accepted, and what is accepted can be played,
// dumped, loaded again and edited.

#include <cstdio>
#include <cstdlib>

#include "soi/ambient/pack_editing.h"
#include "tests/support/grid_town.h"
#include "tests/support/sound_output.h"

namespace {

using namespace soi::ambient;

void require(bool holds, const std::string& detail) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", detail.c_str());
  std::abort();
}

struct Loaded {
  Catalog catalog = soi::test::test_catalog();
  Tuning tuning;
  PackResult result;
  explicit Loaded(std::string_view bytes)
      : result(load_pack(bytes, "fuzz.toml", catalog, tuning)) {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const Loaded loaded(bytes);
  const std::string& error = loaded.result.error;
  if (!loaded.result) {
    require(error.starts_with("fuzz.toml:") && error.find('\n') == std::string::npos, error);
    return 0;
  }

  Ambient ambient(loaded.catalog, loaded.tuning);
  soi::test::GridTown town(4, 2);
  for (int step = 0; step < 6; ++step) {
    town.frame.night = 0.2F * static_cast<float>(step);
    require(soi::test::is_sound(town.step(ambient, 7.0), ambient.catalog()), "unsound output");
  }

  const Loaded dumped(dump_settings(loaded.catalog, loaded.tuning, soi::test::test_catalog()));
  require(dumped.result && dumped.catalog.routines == loaded.catalog.routines,
          "the dump differs: " + dumped.result.error);

  const std::array edits{PackEdit{{"home", "gag_seconds"}, "12"},
                         PackEdit{{"farm", "gag_seconds"}, std::nullopt}};
  if (const PackBytes edited = edit_pack(bytes, edits, "fuzz.toml"); edited.error.empty()) {
    const Loaded again(edited.bytes);
    require(again.result && again.tuning.get(*find_knob("home.gag_seconds")) == KnobValue(12.0),
            "the edit is lost: " + again.result.error);
  }
  return 0;
}
