#include "render/entity/animals/animals.h"

#include <map>

#include "render/creature/animals/animal_model.h"
#include "render/entity/animals/species.h"
#include "soi/ambient/town_figures.h"

namespace soi::render {
namespace {

using ModelsByName = std::map<std::string, std::shared_ptr<const ambient::Model>>;

void add_town_clips(ambient::Catalog& catalog) {
  for (const ambient::ClipInfo& clip : ambient::town_clips()) {
    if (!catalog.find_clip(clip.name)) catalog.add_clip(clip);
  }
}

ModelsByName model_animals() {
  using namespace animal;
  const std::map<std::string, Species (*)()> species{
      {"hen", hen},       {"dog", dog},   {"goat", goat},    {"cat", cat},
      {"pigeon", pigeon}, {"crow", crow}, {"donkey", donkey}};
  ambient::Catalog catalog;
  add_town_clips(catalog);
  ModelsByName models;
  for (const ambient::Body& body : ambient::town_animals(catalog)) {
    models[body.name] = std::make_shared<const ambient::Model>(
        model_of(species.at(body.name)(), body.rig, catalog.clips));
  }
  return models;
}

}  // namespace

void register_animals(ambient::Catalog& catalog) {
  static const ModelsByName kModels = model_animals();
  add_town_clips(catalog);
  for (ambient::Body& body : ambient::town_animals(catalog)) {
    body.rig.model = kModels.at(body.name);
    catalog.add_body(std::move(body));
  }
}

}  // namespace soi::render
