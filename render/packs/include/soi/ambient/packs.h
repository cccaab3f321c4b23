#pragma once

// Packs: the TOML files in which an artist sets knobs and describes places and routines. Every
// tuning file is one. Link SoiAmbient::packs; docs/pack-keys.md lists the keys.
//
//   for (const char* path : {"kiln.toml", "tuning.toml"}) {
//     const PackResult result = load_pack_file(path, catalog, tuning);
//     if (!result) log(result.error);
//   }
//   Ambient ambient(catalog, tuning);
//
// Nothing here throws, keeps a reference, depends on the locale or shares state between threads.

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "soi/ambient/catalog.h"
#include "soi/ambient/model_import.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient {

inline constexpr int kPackVersion = 2;  ///< The latest that is read.

/// A pack that passes one of these limits is refused. See also routine.h and registry.h.
inline constexpr std::size_t kMaxPackBytes = std::size_t{4} << 20U;
inline constexpr std::size_t kMaxPackNameBytes = 64;  ///< Of a name that a pack makes.
inline constexpr std::size_t kMaxPackNations = 100;   ///< With those that the catalog had.
inline constexpr std::size_t kMaxPackStyles = 4096;   ///< Of houses and sites, and of fields.
inline constexpr std::size_t kMaxPackRigs = 256;      ///< With those that the catalog had.

struct PackOptions {
  /// For a shipped game: passes over each Knob::review, and a `force_every` that is a number.
  bool skip_review_switches = false;
  /// A game that draws its own models asks for ModelContent::Anchors.
  ModelContent models = ModelContent::Whole;
  /// Spares reading a model again for each pack or load. It may be null, and is not kept.
  ModelCache* cache = nullptr;
};

/// Each text is one line of UTF-8: "file:line:column: cause".
struct PackResult {
  std::string error{};                 ///< Why the pack was refused. Empty if it was taken.
  std::vector<std::string> notes{};    ///< What was taken, but is probably not as it was meant.
  std::vector<std::string> skipped{};  ///< The review switches that were passed over.
  std::vector<FileStamp> files{};  ///< Its models' files, even if it was refused: what to watch.

  [[nodiscard]] explicit operator bool() const { return error.empty(); }
};

/// Lays a pack over a catalog and a tuning, whole or not at all, so that later packs win. Ids that
/// the catalog had stay valid. `bytes` are a file's: UTF-8, or UTF-16 with a byte order mark.
/// `file_name` is for messages, and the paths of models start from its folder.
[[nodiscard]] PackResult load_pack(std::string_view bytes, std::string_view file_name,
                                   Catalog& catalog, Tuning& tuning,
                                   const PackOptions& options = {}) noexcept;

[[nodiscard]] PackResult load_pack_file(const std::filesystem::path& path, Catalog& catalog,
                                        Tuning& tuning, const PackOptions& options = {}) noexcept;

/// A commented pack that makes these routines. It has only the keys that differ from a new
/// routine's. Like the two below it, it is empty if memory runs out.
[[nodiscard]] std::string dump_routines(std::span<const Routine> routines) noexcept;

/// A commented pack that turns `base` into `catalog` and `tuning`. It has every knob and anchor,
/// and of the rest what differs. It is of version 1 unless it needs more.
[[nodiscard]] std::string dump_settings(const Catalog& catalog, const Tuning& tuning,
                                        const Catalog& base) noexcept;

/// The built-in pack of that name as a file, or nothing if there is none.
[[nodiscard]] std::string dump_built_in_pack(std::string_view name) noexcept;

/// Their names, such as "doorstep". The texts are static.
[[nodiscard]] std::span<const std::string_view> built_in_packs() noexcept;

}  // namespace soi::ambient
