// A model from its bytes to its end, and the edge past which nothing is thrown.

#include "render/packs/gltf/levels.h"
#include "render/packs/gltf/rigging.h"
#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient {
namespace gltf {
namespace {

ModelBox box_below(std::span<const ModelVertex> vertices, float ceiling) {
  std::optional<ModelBox> box;
  for (const ModelVertex& vertex : vertices) {
    const glm::vec3 point = vertex.position;
    if (point.y > ceiling) continue;
    box = box ? ModelBox{glm::min(box->low, point), glm::max(box->high, point)}
              : ModelBox{point, point};
  }
  return box.value_or(ModelBox{});
}

Model model_from(std::string_view bytes, const ModelRequest& request, Folder& folder) {
  Document document(bytes, folder);
  const Scene scene =
      read_scene(document, request.rig ? request.rig->hide : std::vector<std::string>());
  Materials materials(document, request.content);
  Surfaces surfaces = read_surfaces(document, scene, materials, request.rig.has_value());
  Model model{.content = request.content, .markers = read_markers(document, scene)};
  // A game that draws its own may keep the anchors in a file by themselves.
  const bool needs_triangles = request.content == ModelContent::Whole || request.rig;
  if (surfaces.vertices.empty() && needs_triangles) refuse("its scene shows no triangles");

  if (request.rig) {
    make_rig(document, scene, *request.rig, surfaces, model);
  } else {
    model.bounds = box_below(surfaces.vertices, kLargestNumber);
    model.base = box_below(surfaces.vertices,
                           model.bounds.low.y + 0.25F * (model.bounds.high.y - model.bounds.low.y));
  }
  if (request.content == ModelContent::Whole) {
    model.materials = materials.drawn();
    model.levels = make_levels(surfaces);
  }
  model.notes = document.notes();
  model.files = folder.files();
  return model;
}

ModelResult imported(std::optional<std::string_view> bytes, const ModelRequest& request) noexcept {
  ModelResult result;
  try {
    Folder folder(request.path);
    try {
      if (bytes) folder.count_model(bytes->size());
      const std::string read = bytes ? std::string() : folder.read_model();
      result.model =
          std::make_shared<const Model>(model_from(bytes.value_or(read), request, folder));
    } catch (Refusal& refusal) {
      result.error = packs::path_text(request.path) + ": " + refusal.cause;
      result.key = std::move(refusal.key);
    } catch (const std::bad_alloc&) {
      result.error = packs::path_text(request.path) + ": out of memory";
    }
    result.files = folder.files();
  } catch (const std::exception& error) {
    result = {.error = packs::path_text(request.path) + ": " + packs::printable(error.what(), 200)};
  }
  return result;
}

bool is_fresh(const Model& model) {
  return std::all_of(model.files.begin(), model.files.end(),
                     [](const FileStamp& file) { return stamp_of(file.path) == file; });
}

}  // namespace
}  // namespace gltf

ModelResult import_model(const ModelRequest& request) noexcept {
  return gltf::imported(std::nullopt, request);
}

ModelResult import_model(std::string_view bytes, const ModelRequest& request) noexcept {
  return gltf::imported(bytes, request);
}

ModelResult ModelCache::load(const ModelRequest& request) noexcept {
  try {
    ModelRequest whole = request;
    whole.path = std::filesystem::absolute(request.path);
    const std::lock_guard lock(mutex_);
    std::erase_if(entries_, [](const Entry& entry) { return entry.model.expired(); });
    for (const Entry& entry : entries_) {
      const std::shared_ptr<const Model> model = entry.model.lock();
      if (model && entry.request == whole && gltf::is_fresh(*model))
        return {.model = model, .files = model->files};
    }
    ModelResult result = import_model(request);
    if (result) entries_.push_back({std::move(whole), result.model});
    return result;
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }
}

}  // namespace soi::ambient
