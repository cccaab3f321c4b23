// Any bytes are either refused with a message or accepted, and what is accepted can be played,
// dumped, loaded again and edited.

#include <cstdlib>

#include "arena/tuning/settings.h"
#include "arena/tuning/tuning_file.h"
#include "arena/tuning/tuning_text.h"
#include "tests/support/grid_town.h"
#include "tests/support/sound_output.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace soi::arena;
  static const Settings defaults{soi::test::test_catalog()};
  const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
  const SettingsResult loaded = parse_settings(defaults, bytes, "fuzz.toml", nullptr);
  if (!loaded.error.isEmpty()) return 0;

  soi::ambient::Ambient ambient(loaded.settings.catalog, loaded.settings.tuning);
  soi::test::GridTown town(4, 2);
  for (int step = 0; step < 6; ++step) {
    town.frame.night = 0.2F * static_cast<float>(step);
    if (!soi::test::is_sound(town.step(ambient, 7.0), ambient.catalog())) std::abort();
  }

  const QByteArray dump = dump_tuning(loaded.settings).toUtf8();
  if (!parse_settings(defaults, dump, "dump.toml", nullptr).error.isEmpty()) std::abort();

  const std::array edits{TuningEdit{{"home", "gag_seconds"}, "12"},
                         TuningEdit{{"farm", "gag_seconds"}, std::nullopt}};
  const TuningBytes edited = edit_tuning(bytes, edits, "fuzz.toml");
  if (edited.error.isEmpty()) {
    const SettingsResult again = parse_settings(defaults, edited.bytes, "fuzz.toml", nullptr);
    if (!again.error.isEmpty() || literal_at(again.settings, edits[0].path) != "12") std::abort();
  }
  return 0;
}
