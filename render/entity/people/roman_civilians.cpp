#include "render/draw/mesh_builder.h"
#include "render/entity/nations.h"
#include "render/entity/people/civilian_rig.h"
#include "render/entity/people/farm_worker_props.h"

namespace soi::render {

// Every garment is light or strong, and none is ochre or green: at 10 pixels people must show
// against wheat, dry grass and paving.
NationCivilianRig roman_civilian_rig() {
  const Palette men{.skin = {rgb(0xdba67e), rgb(0xcf9468), rgb(0xe2b48f), rgb(0xbd8358)},
                    .hair = {rgb(0x3a271b), rgb(0x55361f), rgb(0x261d19), rgb(0x74482a),
                             rgb(0x30221a), rgb(0x4a2c1c), rgb(0x8a5530), rgb(0x8a837b)},
                    .garment = {rgb(0xf8f4ea), rgb(0xc43a2e), rgb(0x3a6cb8), rgb(0xf8f4ea),
                                rgb(0xb0283c), rgb(0x2f8cae), rgb(0xf9efd2), rgb(0xcc432f)},
                    .trim = {rgb(0xa82c26), rgb(0xf0dfc0), rgb(0xe9e0cc), rgb(0x35558a),
                             rgb(0xd9b77a), rgb(0xe9e0cc), rgb(0x2c3f66), rgb(0x5a241c)}};
  Palette women = men;
  women.garment = {rgb(0x3a7cc0), rgb(0xcc3a54), rgb(0x1c96a4), rgb(0xf8f4ea),
                   rgb(0x7a3c8c), rgb(0xcc3a2e), rgb(0x4a5cc0), rgb(0xf8b0a4)};
  women.trim = {rgb(0xf0dfb5), rgb(0xf4e8d2), rgb(0xe8c675), rgb(0x9c2f45),
                rgb(0xe8c675), rgb(0xf0dfb5), rgb(0xf4e8d2), rgb(0x6a2635)};
  Palette builders = men;
  builders.garment = {rgb(0xe8641c)};
  builders.trim = {rgb(0x5a2c14)};
  builders.headwear = {rgb(0xf6f1e6)};

  return {
      .nation = std::string(kRomanNation),
      .man = {{.belt = 0.045F, .stripes = true}, men},
      .woman = {{.woman = true, .hem = 0.15F, .sleeve = 0.24F, .headdress = Headdress::Bun}, women},
      .builder = {{.girth = 1.14F,
                   .sleeve = 0.14F,
                   .belt = 0.07F,
                   .apron = true,
                   .headdress = Headdress::Cap},
                  builders},
      .tending_tool = iron_hoe(),
      .reaping_tool = iron_sickle()};
}

}  // namespace soi::render
