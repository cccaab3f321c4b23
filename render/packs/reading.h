#pragma once

// The reader of a pack, a file to each kind of table. Each refuses by throwing a Remark.

#include <map>
#include <set>
#include <unordered_map>

#include "render/packs/keys.h"
#include "render/packs/node.h"
#include "soi/ambient/packs.h"

namespace soi::ambient::packs {

/// Names that match in any letter case.
class NameList {
 public:
  NameList() = default;
  explicit NameList(const std::vector<std::string>& names);

  void add(const std::string& name);
  /// Its place among all(). An exact match comes first.
  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;
  [[nodiscard]] const std::vector<std::string>& all() const { return names_; }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::size_t> folded_;
};

/// One pack on its way into copies of a catalog and a tuning.
struct Reading {
  const Node& root;
  const PackOptions& options;
  Catalog catalog;
  Tuning tuning;
  int version = 1;
  std::filesystem::path folder{};  ///< The pack's own.
  ModelCache* models = nullptr;
  std::vector<FileStamp>* files = nullptr;  ///< Those of its models so far. They outlast a refusal.
  std::vector<Remark> notes{};
  std::vector<Remark> skipped{};

  /// What keys may refer to, so that a reference gets the spelling of its target.
  std::map<NameKind, NameList> names{};
  /// The table that the pack has for an entry, by the words of a Problem: {"routine", "sweep"}.
  std::map<std::pair<std::string, std::string>, const Node*> tables{};

  /// The entries of a top-level table. There are none if the pack lacks it.
  [[nodiscard]] std::span<const Node> group(std::string_view table) const;
};

/// The top-level tables that hold knobs: "home", "farm" and so on.
[[nodiscard]] std::vector<std::string> knob_tables();

/// Those for all nations, and then those under [nation.NAME].
void read_knobs(Reading& reading);

/// Makes the nations that are new. It comes before the styles.
void read_nations(Reading& reading);
void read_styles(Reading& reading);

/// The name of the copy that a new nation has until it gets a "house" or "field" of its own.
[[nodiscard]] std::string stand_in_name(const std::string& nation, std::string_view table);

/// Clips, props, pools and routines. They come after the styles.
void read_routines(Reading& reading);

/// Rigs, and the nations that name one. They come after the clips and props, and before routines.
void read_rigs(Reading& reading);

/// Says once for each of the pack's rigs what it plays for the clips that it lacks.
void note_fallbacks(Reading& reading);

/// Turns what validate() finds, and did not find `before`, into a refusal or notes.
void report_problems(Reading& reading, const Catalog& before);

void read_key(const Node& entry, const Key& key, Reading& reading);

/// Sets each key that the table gives, and refuses any other.
void read_keys(const Node& table, const Keys& keys, Reading& reading);

/// Refuses a bad name for a new entry, or one more where `count` has reached `limit`.
void admit(const Node& entry, std::string_view kind, std::size_t count, std::size_t limit);

/// Refuses an entry that version 1 cannot make.
[[noreturn]] void refuse_unknown(const Node& entry, std::string_view kind,
                                 std::span<const std::string> known);

/// A number, which may be in quotes. It is finite.
[[nodiscard]] std::optional<double> number_in(const Node& node);

}  // namespace soi::ambient::packs
