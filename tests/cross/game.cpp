// A game's own source file, which includes ours after what it usually does.

#ifdef _WIN32
#include <windows.h>
#endif

#include <soi/ambient/ambient.h>
#include <soi/ambient/link_maker.h>
#include <soi/ambient/town_places.h>

static_assert(SOI_AMBIENT_VERSION >= 10100);

soi::ambient::Budget everyone() {
  return {.townsfolk = soi::ambient::kUnlimited};
}
