#include "render/entity/model_library.h"

#include "render/draw/occlusion.h"
#include "render/draw/shapes.h"

namespace soi::render {

struct ModelLibrary::Meshes {
  MeshHandle block = std::make_shared<MeshSource>([] {
    MeshBuilder builder;
    add_box(builder.use({rgb(0xe0d0b0), Surface::Stucco}),
            {{-1, 0, -1}, {1, 1.3F, 0.7F}, 0.03F, 0.3F});
    Mesh mesh = builder.take();
    bake_occlusion(mesh);
    return mesh;
  });
};

float bounding_radius(BuildingModel model) {
  return model == BuildingModel::House ? 3.8F : model == BuildingModel::Farm ? 9.8F : 8.0F;
}

ModelLibrary::ModelLibrary(const ambient::Catalog&) : meshes_(std::make_unique<Meshes>()) {}
ModelLibrary::ModelLibrary(ModelLibrary&& other) noexcept = default;
ModelLibrary& ModelLibrary::operator=(ModelLibrary&& other) noexcept = default;
ModelLibrary::~ModelLibrary() = default;

void ModelLibrary::submit(const BuildingDraw& building, MeshQueue& queue) const {
  queue.add(meshes_->block, {building.transform});
}
void ModelLibrary::submit(const ambient::Prop&, MeshQueue&, bool) const {}
void ModelLibrary::submit(const ambient::Stook&, MeshQueue&) const {}

}  // namespace soi::render
