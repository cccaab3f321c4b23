#pragma once

// What people look like, as data. Lengths are rig units and colours are sRGB.

#include <cstdint>
#include <glm/vec3.hpp>
#include <string_view>
#include <vector>

#include "render/draw/actor_assets.h"
#include "soi/ambient/output.h"

namespace soi::render {

struct Loft;

enum class Headdress : std::uint8_t { Cropped, Bun, Cap, Kerchief };

/// The cut of one body and its clothes.
struct Figure {
  bool woman = false;
  float girth = 1.0F;    ///< Of trunk and arms, about 0.9 to 1.15.
  float hem = 0.52F;     ///< Height of the garment's hem: 0.52 is above the knee, 0.14 the ankle.
  float sleeve = 0.3F;   ///< Share of the arm that is covered, 0.1 to 0.8.
  float belt = 0.035F;   ///< Height of the belt or sash.
  bool stripes = false;  ///< Two bands of trim from the shoulders down.
  bool apron = false;    ///< A leather apron.
  bool beard = false;
  Headdress headdress = Headdress::Cropped;
  float head = 1.0F;  ///< Its size. Hats fit only 1.
  bool operator==(const Figure&) const = default;
};

/// An actor's seed picks one colour from each list, which holds 1 to kSwatchChoices.
struct Palette {
  std::vector<glm::vec3> skin{};
  std::vector<glm::vec3> hair{};  ///< Children have the first seven, so grey comes later.
  std::vector<glm::vec3> garment{};
  std::vector<glm::vec3> trim{};  ///< Picked with the garment, by the same place in the list.
  std::vector<glm::vec3> headwear{};
  bool operator==(const Palette&) const = default;
};

struct BodyLook {
  Figure figure{};
  Palette palette{};
  bool operator==(const BodyLook&) const = default;
};

/// One item, hung on bones by its mesh. Of several in one socket, the last listed is shown.
struct Equipment {
  std::string_view prop{};  ///< The name in Catalog::props that asks for it. It is never freed.
  Socket socket = Socket::Tool;
  /// Models it around its bone's joint, with that many sides.
  Loft (*model)(ActorDetail detail, int sides) = nullptr;
  Grip grip = Grip::Free;  ///< Of several, the last in the enum is used.
  bool operator==(const Equipment&) const = default;
};

/// What someone has for as long as a clip plays, if its socket is free. It hangs on Bone::Extra.
struct ClipItem {
  std::string_view clip{};
  Equipment item{};
};

struct NationLooks {
  BodyLook man{};
  BodyLook woman{};
  BodyLook builder{};
  std::vector<Equipment> equipment{};
  std::vector<ClipItem> clip_items{};
};

}  // namespace soi::render
