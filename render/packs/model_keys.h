#pragma once

// The keys that name a model, and those of [rig.NAME].

#include "render/packs/reading.h"

namespace soi::ambient::packs {

/// What a [rig.NAME] table says.
struct RigTable {
  std::filesystem::path model{};
  RigRecipe recipe{};  ///< With only the clips that it names.
  float pace = 1.0F;
  bool animal = false;
};

/// What would make this body again. Only a body from a file has a `model`.
[[nodiscard]] RigTable rig_table_of(const Body& body);
[[nodiscard]] Keys keys_of(RigTable& rig);

/// The `model` of a building or a prop.
[[nodiscard]] Key model_key(std::shared_ptr<const Model>& model);

/// The file that a model came from, or an empty path.
[[nodiscard]] std::filesystem::path file_of(const std::shared_ptr<const Model>& model);

/// Refuses at the key of `table` that is at fault, and passes the model's notes on.
[[nodiscard]] std::shared_ptr<const Model> load_model(const std::filesystem::path& path,
                                                      std::optional<RigRecipe> recipe,
                                                      const Node& table, Reading& reading);

}  // namespace soi::ambient::packs
