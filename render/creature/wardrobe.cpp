#include "render/creature/wardrobe.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>

#include "render/creature/model/body.h"

namespace soi::render {
namespace {

struct Shape {
  Socket socket = Socket::Body;
  std::vector<Loft> lofts{};
};

int sides_of(Socket socket, ActorDetail detail) {
  return socket == Socket::Tool   ? by_detail(detail, {6, 4, 3, 3})
         : socket == Socket::Head ? by_detail(detail, {14, 10, 8, 6})
                                  : by_detail(detail, {12, 8, 6, 4});
}

/// The first and last rings of the Speck mesh, each grown halfway to the widest.
Loft model_crowd_item(const Equipment& equipment) {
  Loft loft = equipment.model(ActorDetail::Speck, equipment.socket == Socket::Head ? 4 : 3);
  const auto sides = static_cast<std::size_t>(loft.sides);
  const auto middle_of = [&](std::size_t first) {
    glm::vec3 sum(0.0F);
    for (std::size_t i = 0; i < sides; ++i) sum += loft.points[first + i].position;
    return sum / static_cast<float>(sides);
  };
  const auto radius_of = [&](std::size_t first) {
    return std::max(glm::distance(loft.points[first].position, middle_of(first)), 1e-4F);
  };
  float widest = 0.05F;
  for (std::size_t first = 0; first < loft.points.size(); first += sides) {
    widest = std::max(widest, radius_of(first));
  }
  loft.points.erase(loft.points.begin() + loft.sides, loft.points.end() - loft.sides);
  for (const std::size_t first : {std::size_t{0}, sides}) {
    const glm::vec3 middle = middle_of(first);
    const float growth = 0.5F + 0.5F * widest / radius_of(first);
    for (LoftPoint& point : std::span(loft.points).subspan(first, sides)) {
      point.position = middle + (point.position - middle) * growth;
    }
  }
  return loft;
}

Loft model_item(const Equipment& equipment, ActorDetail detail) {
  Loft loft = detail == ActorDetail::Crowd
                  ? model_crowd_item(equipment)
                  : equipment.model(detail, sides_of(equipment.socket, detail));
  const int beads = by_detail(
      detail, equipment.socket == Socket::Load ? std::array{15, 6, 0, 0} : std::array{6, 3, 0, 0});
  loft.beads.resize(std::min(loft.beads.size(), static_cast<std::size_t>(beads)));
  return loft;
}

Shape model_shape(const WardrobeRow& row, ActorDetail detail) {
  if (const auto* equipment = std::get_if<Equipment>(&row)) {
    return {equipment->socket, {model_item(*equipment, detail)}};
  }
  Shape shape;
  if (const auto* look = std::get_if<BodyLook>(&row)) {
    shape.lofts.push_back(model_garment(look->figure, detail));
    for (const Side side : kSides) add_limbs(look->figure, detail, side, shape.lofts);
    add_head(look->figure, detail, shape.lofts);
  }
  return shape;
}

/// Repeats the last ring of an item until it is as long as the longest of its socket, and gives
/// it as many beads, of no size.
void pad_items(std::vector<Shape>& shapes, Socket socket) {
  std::size_t longest = 0;
  std::size_t beads = 0;
  for (const Shape& shape : shapes) {
    if (shape.socket != socket) continue;
    longest = std::max(longest, shape.lofts.front().points.size());
    beads = std::max(beads, shape.lofts.front().beads.size());
  }
  for (Shape& shape : shapes) {
    if (shape.socket != socket) continue;
    Loft& loft = shape.lofts.front();
    while (loft.points.size() < longest) {
      loft.points.push_back(loft.points[loft.points.size() - static_cast<std::size_t>(loft.sides)]);
    }
    const LoftPoint& last = loft.points.back();
    loft.beads.resize(beads, {last.position, last.position, 0.0F, last.weights});
  }
}

constexpr std::uint32_t kBeadPoints = 6;

/// Those of the tube, and then for each bead four round its waist and its two ends.
std::vector<LoftPoint> points_of(const Loft& loft) {
  std::vector<LoftPoint> points = loft.points;
  for (const Bead& bead : loft.beads) {
    const glm::vec3 along = glm::normalize(bead.to - bead.from + glm::vec3(0.0F, 1e-6F, 0.0F));
    const glm::vec3 side = glm::normalize(glm::cross(along, glm::vec3(0.61F, 0.13F, 0.78F)));
    const glm::vec3 front = glm::cross(side, along);
    for (const glm::vec3 out : {front, side, -front, -side}) {
      points.push_back(
          {glm::mix(bead.from, bead.to, bead.widest) + out * bead.radius, bead.weights, bead.dye});
    }
    points.push_back({bead.from, bead.weights, bead.dye});
    points.push_back({bead.to, bead.end_weights.value_or(bead.weights), bead.dye});
  }
  return points;
}

/// Each triangle ends on the point whose dye it takes.
std::vector<std::uint32_t> triangles_of(const Loft& loft) {
  const auto sides = static_cast<std::uint32_t>(loft.sides);
  const auto last_ring = static_cast<std::uint32_t>(loft.points.size()) - sides;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t point = 0; point < last_ring; ++point) {
    const std::uint32_t next = point - point % sides + (point + 1) % sides;
    indices.insert(indices.end(), {next, next + sides, point, next + sides, point + sides, point});
  }
  for (std::uint32_t point = 1; point + 1 < sides; ++point) {
    if (loft.start_cap) indices.insert(indices.end(), {point + 1, point, 0});
    if (loft.end_cap) {
      indices.insert(indices.end(), {last_ring + point, last_ring + point + 1, last_ring});
    }
  }
  for (std::uint32_t bead = 0; bead < loft.beads.size(); ++bead) {
    const std::uint32_t waist = last_ring + sides + bead * kBeadPoints;
    for (std::uint32_t point = waist; point < waist + 4; ++point) {
      const std::uint32_t next = waist + (point - waist + 1) % 4;
      indices.insert(indices.end(), {next, point, waist + 4, point, next, waist + 5});
    }
  }
  return indices;
}

std::vector<glm::vec3> normals_of(Loft loft) {
  // An underside would darken the hem or brim that it shares its points with.
  loft.start_cap = false;
  const std::vector<std::uint32_t> indices = triangles_of(loft);
  const std::vector<LoftPoint> points = points_of(loft);
  std::vector<glm::vec3> normals(points.size(), glm::vec3(0.0F, 1e-12F, 0.0F));
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto corner = [&](std::size_t i) { return points[indices[first + i]].position; };
    const glm::vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    for (std::size_t i = 0; i < 3; ++i) normals[indices[first + i]] += area;
  }
  for (std::size_t i = 0; i < normals.size(); ++i) {
    const glm::vec3 given = points[i].normal;
    normals[i] = glm::normalize(given == glm::vec3(0.0F) ? normals[i] : given);
  }
  return normals;
}

SkinVertex pack_vertex(const LoftPoint& point, glm::vec3 normal) {
  return {
      .position = glm::round(point.position * (rig::kRigScale * SkinVertex::kPositionsPerUnit)),
      .bones = {static_cast<std::uint8_t>(point.weights.first),
                static_cast<std::uint8_t>(point.weights.second)},
      .normal = glm::round(normal * 127.0F),
      .second_weight = static_cast<std::uint8_t>(glm::round(point.weights.second_share * 255.0F)),
      .color = glm::round(glm::clamp(point.dye.color, 0.0F, 1.0F) * 255.0F),
      .swatch = point.dye.swatch};
}

SkinSheet build_sheet(const std::vector<WardrobeRow>& rows, ActorDetail detail) {
  std::vector<Shape> shapes;
  shapes.reserve(rows.size());
  for (const WardrobeRow& row : rows) shapes.push_back(model_shape(row, detail));
  for (const Socket socket : {Socket::Head, Socket::Tool, Socket::Load}) pad_items(shapes, socket);

  // The first shape of each socket lays out its columns.
  SkinSheet sheet;
  std::array<std::size_t, kSocketCount> first_column{};
  for (const Shape& shape : shapes) {
    if (std::find(sheet.sockets.begin(), sheet.sockets.end(), shape.socket) !=
        sheet.sockets.end()) {
      continue;
    }
    first_column[static_cast<std::size_t>(shape.socket)] = sheet.sockets.size();
    for (const Loft& loft : shape.lofts) {
      for (const std::uint32_t index : triangles_of(loft)) {
        sheet.indices.push_back(index + static_cast<std::uint32_t>(sheet.sockets.size()));
      }
      sheet.sockets.insert(sheet.sockets.end(),
                           loft.points.size() + kBeadPoints * loft.beads.size(), shape.socket);
    }
  }

  sheet.vertices.resize(shapes.size() * sheet.sockets.size());
  for (std::size_t row = 0; row < shapes.size(); ++row) {
    std::size_t vertex =
        row * sheet.sockets.size() + first_column[static_cast<std::size_t>(shapes[row].socket)];
    for (const Loft& loft : shapes[row].lofts) {
      const std::vector<LoftPoint> points = points_of(loft);
      const std::vector<glm::vec3> normals = normals_of(loft);
      for (std::size_t i = 0; i < normals.size(); ++i) {
        sheet.vertices.at(vertex++) = pack_vertex(points[i], normals[i]);
      }
    }
  }
  return sheet;
}

void append_swatches(const Palette& palette, std::vector<glm::vec4>& swatches) {
  const std::array<std::span<const glm::vec3>, kSwatchCount> lists{
      {{}, palette.skin, palette.hair, palette.headwear, palette.garment, palette.trim, {}}};
  for (const std::span<const glm::vec3> list : lists) {
    for (std::size_t choice = 0; choice < kSwatchChoices; ++choice) {
      swatches.emplace_back(list.empty() ? glm::vec3(1.0F) : list[choice % list.size()], 1.0F);
    }
  }
}

}  // namespace

Wardrobe build_wardrobe(const std::vector<WardrobeRow>& rows) {
  Wardrobe wardrobe;
  for (std::size_t detail = 0; detail < kActorDetailCount; ++detail) {
    wardrobe.sheets[detail] = build_sheet(rows, static_cast<ActorDetail>(detail));
  }
  for (const WardrobeRow& row : rows) {
    const auto* look = std::get_if<BodyLook>(&row);
    append_swatches(look ? look->palette : Palette{}, wardrobe.swatches);
  }
  return wardrobe;
}

}  // namespace soi::render
