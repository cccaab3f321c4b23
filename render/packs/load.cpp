// A pack from its bytes to its end, and the edge past which nothing is thrown.

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "render/packs/pack_text.h"
#include "render/packs/reading.h"
#include "render/packs/words.h"
#include "soi/ambient/pack_editing.h"

namespace soi::ambient {
namespace packs {
namespace {

int version_of(const Node& root) {
  const Node* version = root.find("version");
  if (version == nullptr) return 1;
  for (int known = 1; known <= kPackVersion; ++known) {
    if (number_in(*version) == known) return known;
  }
  refuse(version->place, "this program reads versions 1 to " + std::to_string(kPackVersion) +
                             ", not " + version->as_written());
}

void check_top_level(const Node& root) {
  std::vector<std::string> names = knob_tables();
  names.insert(names.end(), {"nation", "house", "field", "site", "routine", "clip", "prop", "pool",
                             "customs", "rig", "version"});
  for (const Node& entry : root.children) {
    if (entry.key == "version") continue;
    const bool known = std::count(names.begin(), names.end(), entry.key) > 0;
    if (entry.kind != Node::Kind::Table && !known) {
      refuse(entry.name_place, printable(entry.name) +
                                   " stands outside any table; the nearest knob is " +
                                   nearest_name(entry.name, names_of(knobs())));
    }
    if (!known) refuse(entry.name_place, no_such("table", entry.name, names));
  }
}

std::vector<std::string> in_file_order(std::vector<Remark> remarks, std::string_view file_name) {
  constexpr std::size_t kMostTold = 100;
  std::stable_sort(remarks.begin(), remarks.end(),
                   [](const Remark& a, const Remark& b) { return a.place < b.place; });
  std::vector<std::string> texts;
  for (const Remark& remark : remarks) {
    if (texts.size() == kMostTold) {
      const std::string more =
          std::to_string(remarks.size() - kMostTold) + " more follow from here";
      texts.push_back(Remark{remark.place, more}.text(file_name));
      break;
    }
    texts.push_back(remark.text(file_name));
  }
  return texts;
}

PackResult apply(std::string_view bytes, std::string_view file_name, Catalog& catalog,
                 Tuning& tuning, const PackOptions& options) {
  std::vector<FileStamp> files;
  try {
    ModelCache own_cache;
    const Node root = parse_toml(PackText::decode(bytes).text);
    Reading reading{root,
                    options,
                    catalog,
                    tuning,
                    version_of(root),
                    path_from(file_name).parent_path(),
                    options.cache != nullptr ? options.cache : &own_cache,
                    &files};
    check_top_level(root);
    read_nations(reading);
    read_knobs(reading);
    read_styles(reading);
    read_routines(reading);
    report_problems(reading, catalog);
    note_fallbacks(reading);
    PackResult result{.notes = in_file_order(std::move(reading.notes), file_name),
                      .skipped = in_file_order(std::move(reading.skipped), file_name),
                      .files = std::move(files)};
    catalog = std::move(reading.catalog);
    tuning = std::move(reading.tuning);
    return result;
  } catch (const Remark& refusal) {
    return {.error = refusal.text(file_name), .files = std::move(files)};
  }
}

template <class Load>
PackResult without_throwing(Load load) noexcept {
  try {
    return load();
  } catch (const std::bad_alloc&) {
    return {.error = "out of memory"};
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }
}

}  // namespace
}  // namespace packs

PackBytes read_pack_file(const std::filesystem::path& path) {
  errno = 0;
  std::ifstream file(path, std::ios::binary);
  PackBytes read;
  // In pieces, because a pipe does not say how long it is.
  std::string piece(std::size_t{1} << 16U, '\0');
  while (file && read.bytes.size() <= kMaxPackBytes) {
    file.read(piece.data(), static_cast<std::streamsize>(piece.size()));
    read.bytes.append(piece, 0, static_cast<std::size_t>(file.gcount()));
  }
  if (file.is_open() && !file.bad()) return read;
  const std::string cause = std::generic_category().message(errno != 0 ? errno : EIO);
  return {.error = packs::path_text(path) + ": cannot be read: " + cause};
}

PackResult load_pack(std::string_view bytes, std::string_view file_name, Catalog& catalog,
                     Tuning& tuning, const PackOptions& options) noexcept {
  return packs::without_throwing(
      [&] { return packs::apply(bytes, file_name, catalog, tuning, options); });
}

PackResult load_pack_file(const std::filesystem::path& path, Catalog& catalog, Tuning& tuning,
                          const PackOptions& options) noexcept {
  return packs::without_throwing([&]() -> PackResult {
    const PackBytes file = read_pack_file(path);
    if (!file.error.empty()) return {.error = file.error};
    return packs::apply(file.bytes, packs::path_text(path), catalog, tuning, options);
  });
}

}  // namespace soi::ambient
