// Includes each of release 1.0's headers by its own name, and links as a shared object.

#include <soi/ambient/ambient.h>
#include <soi/ambient/catalog.h>
#include <soi/ambient/input.h>
#include <soi/ambient/inspection.h>
#include <soi/ambient/output.h>
#include <soi/ambient/tuning.h>

std::size_t plumes_of(soi::ambient::Ambient& life, const soi::ambient::Home& home) {
  return life.update({}, {&home, 1}, {}).plumes.size();
}
