#include "render/creature/animals/animal_mesh.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "render/draw/mesh_builder.h"

namespace soi::render::animal {
namespace {

ambient::ModelVertex vertex_of(const Section& section, glm::vec3 position, float pale) {
  constexpr glm::vec3 kBelly{0.93F, 0.9F, 0.84F};
  return {.position = position,
          .normal = glm::vec3(0.0F),
          .color = pack_color(glm::mix(section.paint.color, kBelly, pale),
                              section.paint.coat * (1.0F - pale)),
          .joints = {static_cast<std::uint8_t>(section.joint),
                     static_cast<std::uint8_t>(section.second), 0, 0},
          .weights = {128, 127, 0, 0}};
}

ambient::ModelLevel tube_of(const Part& part, Level level) {
  std::vector<Section> sections = part.sections;
  std::erase_if(sections, [level](const Section& section) { return section.coarsest < level; });
  ambient::ModelLevel tube;
  if (sections.size() < 2) return tube;
  const auto sides =
      static_cast<std::uint32_t>(level == Level::Near     ? part.sides
                                 : level == Level::Middle ? std::clamp(part.sides * 2 / 3, 3, 6)
                                                          : (part.sides > 6 ? 4 : 3));
  const float step = glm::two_pi<float>() / static_cast<float>(sides);
  // A polygon inside its ellipse looks thinner, the fewer its sides.
  const float girth = 1.0F / std::sqrt(std::cos(step / 2.0F));
  const auto along_at = [&](std::size_t i) {
    return glm::normalize(sections[std::min(i + 1, sections.size() - 1)].center -
                          sections[i > 0 ? i - 1 : 0].center);
  };
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const Section& section = sections[i];
    const glm::vec3 across = glm::normalize(glm::cross(along_at(i), part.side));
    const glm::vec3 side = glm::cross(across, along_at(i));
    for (std::uint32_t column = 0; column < sides; ++column) {
      const float angle = step * static_cast<float>(column);
      const glm::vec3 out =
          across * (std::cos(angle) * section.radii.y) - side * (std::sin(angle) * section.radii.x);
      const float below = -glm::normalize(out).y;
      tube.vertices.push_back(vertex_of(section, section.center + out * girth,
                                        part.pale_below * glm::smoothstep(0.1F, 0.8F, below)));
      if (i == 0) continue;
      const auto ring = static_cast<std::uint32_t>(i) * sides;
      const std::uint32_t here = ring + column;
      const std::uint32_t next = ring + (column + 1) % sides;
      tube.indices.insert(tube.indices.end(),
                          {here - sides, next - sides, next, here - sides, next, here});
    }
  }
  for (const bool end : {false, true}) {
    const std::size_t i = end ? sections.size() - 1 : 0;
    const float bulge = (end ? 0.55F : -0.55F) * std::min(sections[i].radii.x, sections[i].radii.y);
    const auto apex = static_cast<std::uint32_t>(tube.vertices.size());
    const auto ring = static_cast<std::uint32_t>(i) * sides;
    // The thin parts of a coarse mesh end flat.
    const bool flat = level != Level::Near && part.sides <= 6;
    if (!flat)
      tube.vertices.push_back(
          vertex_of(sections[i], sections[i].center + along_at(i) * bulge, 0.0F));
    for (std::uint32_t column = flat ? 1 : 0; column < (flat ? sides - 1 : sides); ++column) {
      const std::uint32_t here = ring + column;
      const std::uint32_t next = ring + (column + 1) % sides;
      tube.indices.insert(tube.indices.end(),
                          {end ? here : next, end ? next : here, flat ? ring : apex});
    }
  }
  return tube;
}

void mirror(ambient::ModelLevel& tube) {
  for (ambient::ModelVertex& vertex : tube.vertices) {
    vertex.position.x = -vertex.position.x;
    for (const int i : {0, 1}) {
      if (vertex.joints[i] >= static_cast<std::uint8_t>(Joint::HindUpper)) ++vertex.joints[i];
    }
  }
  std::ranges::reverse(tube.indices);
}

}  // namespace

ambient::ModelLevel mesh_of(std::span<const Part> parts, Level level) {
  ambient::ModelLevel mesh;
  const auto append = [&mesh](const ambient::ModelLevel& tube) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const std::uint32_t index : tube.indices) mesh.indices.push_back(first + index);
    mesh.vertices.insert(mesh.vertices.end(), tube.vertices.begin(), tube.vertices.end());
  };
  for (const Part& part : parts) {
    ambient::ModelLevel tube = tube_of(part, level);
    append(tube);
    if (!part.paired) continue;
    mirror(tube);
    append(tube);
  }
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t i) -> auto& {
      return mesh.vertices[mesh.indices[first + i]];
    };
    const glm::vec3 area = glm::cross(corner(1).position - corner(0).position,
                                      corner(2).position - corner(0).position);
    for (std::size_t i = 0; i < 3; ++i) corner(i).normal += area;
  }
  for (ambient::ModelVertex& vertex : mesh.vertices) vertex.normal = glm::normalize(vertex.normal);
  mesh.parts = {{0, mesh.indices.size()}};
  return mesh;
}

}  // namespace soi::render::animal
