#include "render/draw/mesh_builder.h"
#include "render/entity/nations.h"
#include "render/entity/people/civilian_rig.h"
#include "render/entity/people/farm_worker_props.h"

namespace soi::render {

NationCivilianRig carthage_civilian_rig() {
  const Palette men{.skin = {rgb(0xc48a5c), rgb(0xb0764a), rgb(0xd19c70), rgb(0x8d5a38)},
                    .hair = {rgb(0x221a17), rgb(0x33231a), rgb(0x221a17), rgb(0x452c1d),
                             rgb(0x2a1e19), rgb(0x33231a), rgb(0x1d1817), rgb(0x7f7973)},
                    .garment = {rgb(0x3a56ac), rgb(0x8c3684), rgb(0xf8f2e4), rgb(0xf8f2e4),
                                rgb(0xb62a48), rgb(0x2a82c0), rgb(0xc8402c), rgb(0x5c58ac)},
                    .trim = {rgb(0xe5b552), rgb(0xeedcb5), rgb(0x74306f), rgb(0xeedcb5),
                             rgb(0xe5b552), rgb(0xf2ece0), rgb(0x2c3c85), rgb(0xe5b552)},
                    .headwear = {rgb(0xb5332a), rgb(0xf2ece0), rgb(0xa12a3c), rgb(0x2c3c85)}};
  Palette women = men;
  women.headwear = {rgb(0xf4eee2), rgb(0xd9583b), rgb(0xf4eee2), rgb(0x58a3b0)};
  Palette builders = men;
  builders.garment = {rgb(0x14a3b5)};
  builders.trim = {rgb(0x143c4a)};
  builders.headwear = {rgb(0xf6f1e6)};

  return {.nation = std::string(kPunicNation),
          .man = {{.hem = 0.19F,
                   .sleeve = 0.72F,
                   .belt = 0.09F,
                   .beard = true,
                   .headdress = Headdress::Cap},
                  men},
          .woman = {{.woman = true,
                     .hem = 0.14F,
                     .sleeve = 0.66F,
                     .belt = 0.06F,
                     .headdress = Headdress::Kerchief},
                    women},
          .builder = {{.girth = 1.14F,
                       .sleeve = 0.14F,
                       .belt = 0.07F,
                       .apron = true,
                       .beard = true,
                       .headdress = Headdress::Kerchief},
                      builders},
          .tending_tool = iron_hoe(),
          .reaping_tool = iron_sickle()};
}

}  // namespace soi::render
