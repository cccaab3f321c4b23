#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <set>

#include "render/entity/people/civilian_rig.h"
#include "tests/support/people.h"

namespace soi::test {
namespace {

using ambient::Outfit;
using render::ActorDetail;
using render::Socket;

render::View close_view() {
  return {{.distance = 2.0F}, {1280, 720}};
}

std::size_t triangles_in(const render::SkinSheet& sheet, Socket socket) {
  const auto in_socket = [&](std::uint32_t column) { return sheet.sockets[column] == socket; };
  return static_cast<std::size_t>(
             std::count_if(sheet.indices.begin(), sheet.indices.end(), in_socket)) /
         3;
}

bool same_shape(const std::vector<render::SkinVertex>& a,
                const std::vector<render::SkinVertex>& b) {
  return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(a[0])) == 0;
}

TEST(CreaturePipelineTest, ChoosesTheMeshBySizeOnScreen) {
  const auto detail_at = [](float distance, ambient::CreatureLOD lod, int picture_height = 720) {
    People people(render::View({.distance = distance}, {1280, picture_height}));
    // Whoever comes before, near or far, makes no difference.
    const std::vector<ambient::ActorRequest> pair{
        {.position = {0.0F, 0.0F, distance < 20.0F ? -500.0F : 0.0F},
         .scale = distance < 20.0F ? 1.0F : 50.0F},
        {.opacity = 0.5F, .lod = lod}};
    people.pipeline.submit_requests(pair, people.plan);
    std::size_t detail = 0;
    while (people.plan.instances.at(detail).empty() ||
           people.plan.instances[detail].back().opacity != 0.5F)
      ++detail;
    return static_cast<ActorDetail>(detail);
  };
  using enum ambient::CreatureLOD;
  EXPECT_EQ(detail_at(5.0F, Full), ActorDetail::Near);
  EXPECT_EQ(detail_at(12.0F, Full), ActorDetail::Middle);
  EXPECT_EQ(detail_at(25.0F, Full), ActorDetail::Far);
  EXPECT_EQ(detail_at(50.0F, Full), ActorDetail::Speck);
  EXPECT_EQ(detail_at(50.0F, Full, 1440), ActorDetail::Far);
  EXPECT_EQ(detail_at(5.0F, Minimal), ActorDetail::Speck);
  EXPECT_EQ(detail_at(5.0F, Crowd), ActorDetail::Crowd);
}

TEST(CreaturePipelineTest, TheMinimalMeshStillPlaysItsClip) {
  People people;
  people.submit(
      {.phase = 0.25F, .clip = ambient::Clip::Walk, .lod = ambient::CreatureLOD::Minimal});
  const auto ankles =
      render::posed_skeleton(*people.plan.assets->clips, people.plan.instances[3].at(0)).ankles();
  EXPECT_GT(ankles[0].z - ankles[1].z, 0.3F);
}

TEST(CreaturePipelineTest, TheCrowdMeshStridesAndShowsItsLoad) {
  People people;
  const Outfit jar = people.catalog.find_prop("jar").value_or(Outfit::Plain);
  const render::SkinSheet sheet = people.plan.assets->build_wardrobe().sheets.back();
  const auto box_of = [&](Socket socket, float phase) {
    people.submit({.phase = phase,
                   .outfit = jar,
                   .clip = clip_named("carry_jar"),
                   .lod = ambient::CreatureLOD::Crowd});
    const render::ActorInstance& instance = people.plan.instances.back().back();
    const render::PosedSkeleton pose = render::posed_skeleton(*people.plan.assets->clips, instance);
    std::pair box(glm::vec3(1e9F), glm::vec3(-1e9F));
    for (const render::SkinVertex& vertex : shape_of(sheet, instance, socket)) {
      box = {glm::min(box.first, skinned(vertex, pose)),
             glm::max(box.second, skinned(vertex, pose))};
    }
    return box;
  };
  const auto passing = box_of(Socket::Body, 0.0F);
  const auto striding = box_of(Socket::Body, 0.25F);
  EXPECT_NEAR(passing.first.y, 0.0F, 0.02F);
  EXPECT_LT(striding.first.z, passing.first.z - 0.08F);
  const auto load = box_of(Socket::Load, 0.0F);
  EXPECT_GT(load.second.y, 1.1F);
  EXPECT_GT(load.second.x - load.first.x, 0.12F);
}

TEST(CreaturePipelineTest, AChildHasALargerHeadForItsHeight) {
  People people(close_view());
  const render::SkinSheet sheet = people.plan.assets->build_wardrobe().sheets[0];
  const auto head_width = [&](float scale, Outfit outfit) {
    people.submit({.scale = scale, .outfit = outfit});
    float width = 0.0F;
    for (const auto& vertex : shape_of(sheet, people.plan.instances[0].back(), Socket::Body)) {
      if (render::Bone{vertex.bones[0]} == render::Bone::Head)
        width = std::max<float>(width, vertex.position.x);
    }
    return width;
  };
  EXPECT_GT(head_width(0.62F, Outfit::Plain), 1.2F * head_width(0.94F, Outfit::Plain));
  EXPECT_EQ(head_width(0.62F, Outfit::Hat), head_width(0.94F, Outfit::Hat))
      << "or it would show through";
}

TEST(CreaturePipelineTest, EveryGarmentIsFarInColourFromGrassEarthWheatAndPaving) {
  for (const auto& nation : {render::roman_civilian_rig(), render::carthage_civilian_rig()}) {
    for (const render::BodyLook& look : {nation.man, nation.woman}) {
      for (const glm::vec3 garment : look.palette.garment) {
        for (const glm::vec3 ground : {glm::vec3(0.5F, 0.5F, 0.25F),
                                       {0.55F, 0.45F, 0.3F},
                                       {0.82F, 0.66F, 0.28F},
                                       {0.62F, 0.6F, 0.57F}}) {
          EXPECT_GT(glm::distance(garment, ground), 0.32F)
              << nation.nation << ' ' << garment.r << ' ' << garment.g;
        }
      }
    }
  }
}

TEST(CreaturePipelineTest, LeavesOutWhatItCannotDrawAndKeepsFramesInTheirClip) {
  People people(close_view());
  const std::vector<ambient::ActorRequest> mixed{
      {.nation = ambient::NationId{7}},
      {.owner = 1},
      {.clip = static_cast<ambient::Clip>(200)},
      {.previous_clip = static_cast<ambient::Clip>(all_clips().size())},
      {.owner = 2}};
  people.pipeline.submit_requests(mixed, people.plan);
  ASSERT_EQ(people.plan.requests.size(), 2U);
  EXPECT_EQ(people.plan.requests[0].owner, 1U);
  EXPECT_EQ(people.plan.requests[1].owner, 2U);
  EXPECT_EQ(people.plan.instances[0].size(), 2U);
  people.pipeline.begin_frame(close_view(), people.plan);

  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  people.submit({.phase = 9.0F,
                 .previous_phase = kNan,
                 .previous_weight = -3.0F,
                 .clip = ambient::Clip::Stare});
  ASSERT_EQ(people.plan.requests.size(), 1U);
  const render::ActorInstance& instance = people.plan.instances[0].at(0);
  const render::BakedClips& clips = *people.plan.assets->clips;
  const auto stare = clips.ranges[static_cast<std::size_t>(ambient::Clip::Stare)][0];
  EXPECT_EQ(instance.frame, stare.first_frame + stare.intervals);
  for (const auto& grips : clips.ranges) {
    for (const auto& range : grips) {
      EXPECT_LE(static_cast<std::size_t>(range.first_frame + range.intervals) + 2,
                clips.keys.size() / render::kBoneCount);
    }
  }
  EXPECT_EQ(instance.previous_frame, 0.0F);
  EXPECT_EQ(instance.previous_weight, 0.0F);
}

TEST(CreaturePipelineTest, ASteadyFrameKeepsItsStorage) {
  People people(close_view());
  const std::vector<ambient::ActorRequest> crowd(100);
  people.pipeline.submit_requests(crowd, people.plan);
  const auto storage = [&] {
    return std::tuple(people.plan.requests.data(), people.plan.instances[0].data(),
                      people.plan.assets.get());
  };
  const auto first = storage();
  people.pipeline.begin_frame(close_view(), people.plan);
  EXPECT_TRUE(people.plan.instances[0].empty());
  EXPECT_GE(people.plan.instances[0].capacity(), crowd.size());
  people.pipeline.submit_requests(crowd, people.plan);
  EXPECT_EQ(storage(), first);
  EXPECT_EQ(people.plan.instances[0].size(), crowd.size());
}

TEST(CreaturePipelineTest, SeedsGiveMenAndWomenAndBuildersLookLikeNeither) {
  People people(close_view());
  for (std::uint32_t seed = 0; seed < 200; ++seed) people.submit({.seed = seed});
  std::multiset<std::uint8_t> bodies;
  for (const render::ActorInstance& instance : people.plan.instances[0])
    bodies.insert(instance.shapes[0]);
  EXPECT_NEAR(static_cast<double>(bodies.count(*bodies.begin())), 100.0, 25.0);
  EXPECT_EQ(bodies.count(*bodies.begin()) + bodies.count(*bodies.rbegin()), 200U);

  people.submit({.role = ambient::Role::Builder});
  EXPECT_EQ(bodies.count(people.plan.instances[0].back().shapes[0]), 0U);
  people.submit({.nation = ambient::NationId{1}});
  EXPECT_EQ(bodies.count(people.plan.instances[0].back().shapes[0]), 0U);
}

TEST(CreaturePipelineTest, MeshesKeepToTheirTriangleBudgets) {
  const render::Wardrobe wardrobe = People().plan.assets->build_wardrobe();
  constexpr std::array<std::size_t, render::kActorDetailCount> kBodies{1500, 700, 300, 110, 56};
  constexpr std::array<std::size_t, render::kActorDetailCount> kFullyLaden{2200, 1050, 400, 160,
                                                                           80};
  for (std::size_t detail = 0; detail < render::kActorDetailCount; ++detail) {
    const render::SkinSheet& sheet = wardrobe.sheets[detail];
    EXPECT_LE(triangles_in(sheet, Socket::Body), kBodies[detail]);
    EXPECT_GT(triangles_in(sheet, Socket::Body), kBodies[detail] / 2);
    EXPECT_LE(sheet.indices.size() / 3, kFullyLaden[detail]);
  }
}

TEST(CreaturePipelineTest, EveryOutfitBitShowsAnItemOfItsOwnAtEveryDetail) {
  People people(close_view());
  std::set<std::uint8_t> items;
  for (unsigned bit = 0; bit < 8; ++bit) people.submit({.outfit = static_cast<Outfit>(1U << bit)});
  for (const render::SkinSheet& sheet : people.plan.assets->build_wardrobe().sheets) {
    for (const render::ActorInstance& instance : people.plan.instances[0]) {
      std::set<int> heights;
      for (const Socket socket : {Socket::Head, Socket::Tool, Socket::Load}) {
        items.insert(instance.shapes[static_cast<std::size_t>(socket)]);
        for (const auto& vertex : shape_of(sheet, instance, socket))
          heights.insert(vertex.position.y);
      }
      EXPECT_GT(heights.size(), 2U);
    }
  }
  EXPECT_EQ(items.size(), 10U) << "eight items, the brush's pail and the empty row";
}

TEST(CreaturePipelineTest, EachOf32PropsIsDrawnAsWhatItLooksLike) {
  People people(close_view());
  ambient::Catalog& catalog = people.catalog;
  const auto drawn = [&](Outfit outfit) {
    people.submit({.outfit = outfit});
    const render::ActorInstance& instance = people.plan.instances[0].back();
    return std::pair(instance.shapes, instance.frame);
  };
  const auto add = [&](const std::string& name, const std::string& looks_like) {
    return catalog.add_prop({.name = name, .looks_like = looks_like}).value_or(Outfit::Plain);
  };
  const Outfit rake = add("rake", "hoe");
  const Outfit circular = add("riddle", "riddle");
  Outfit last = add("dish", "bowl");
  while (catalog.props.size() < ambient::kMaxProps) {
    const std::string before = catalog.props.back().name;
    last = add(before + "_too", before);
  }
  people.pipeline.follow(catalog);

  ASSERT_EQ(static_cast<std::uint32_t>(last), 1U << 31U);
  EXPECT_EQ(drawn(rake), drawn(Outfit::Hoe));
  EXPECT_EQ(drawn(last), drawn(Outfit::Bowl));
  EXPECT_NE(drawn(last), drawn(Outfit::Plain));
  EXPECT_EQ(drawn(last | rake | Outfit::Hat), drawn(Outfit::Bowl | Outfit::Hoe | Outfit::Hat));
  EXPECT_EQ(drawn(circular), drawn(Outfit::Plain));
}

TEST(CreaturePipelineTest, ALoosePropIsItsHoldersInstanceWithoutTheBody) {
  People people(close_view());
  const ambient::ActorRequest request{
      .opacity = 0.4F, .phase = 0.5F, .outfit = Outfit::Hoe, .clip = ambient::kStoopClip};
  people.submit(request);
  people.pipeline.submit_loose_props({&request, 1}, people.plan);
  EXPECT_EQ(people.plan.requests.size(), 1U);
  ASSERT_EQ(people.plan.instances[0].size(), 2U);
  render::ActorInstance held = people.plan.instances[0][0];
  const render::ActorInstance& loose = people.plan.instances[0][1];
  held.shapes[static_cast<std::size_t>(Socket::Body)] = 0;
  EXPECT_EQ(loose.shapes, held.shapes);
  EXPECT_EQ(loose.frame, held.frame);
  EXPECT_EQ(loose.opacity, 0.4F);
}

TEST(CreaturePipelineTest, NoSkullOrCapShowsThroughTheStrawHat) {
  People people(close_view());
  for (std::uint32_t who = 0; who < 24; ++who) {
    people.submit({.seed = who,
                   .outfit = Outfit::Hat,
                   .nation = static_cast<ambient::NationId>(who % 2),
                   .role = who < 2 ? ambient::Role::Builder : ambient::Role::Worker});
  }
  const render::SkinSheet sheet = people.plan.assets->build_wardrobe().sheets[0];
  const render::PosedSkeleton pose = people.posed(ambient::Clip::Idle, 0.0F);
  // As (radius, height) about the hat's own axis.
  const auto profile = [&](const render::SkinVertex& vertex) {
    const glm::mat4x3& hat = pose.bones[render::bone_index(render::Bone::Hat)];
    const glm::vec3 local = (skinned(vertex, pose) - hat[3]) * glm::mat3(hat);
    return glm::vec2(std::hypot(local.x, local.z), local.y);
  };
  std::vector<glm::vec2> hat;
  for (const auto& vertex : shape_of(sheet, people.plan.instances[0][0], Socket::Head)) {
    hat.push_back(profile(vertex));
  }
  const auto hat_height = [&](float radius) {
    std::size_t inner = hat.size() - 1;
    while (inner > 0 && hat[inner - 1].x < radius) --inner;
    if (inner == 0 || inner == hat.size() - 1) return hat[inner].y;
    const glm::vec2 outer = hat[inner - 1];
    return glm::mix(outer.y, hat[inner].y, (outer.x - radius) / (outer.x - hat[inner].x));
  };
  for (const render::ActorInstance& instance : people.plan.instances[0]) {
    Worst through;
    for (const auto& vertex : shape_of(sheet, instance, Socket::Body)) {
      const glm::vec2 point = profile(vertex);
      through.see(point.y - hat_height(point.x), 0.0F, instance.shapes[0]);
    }
    EXPECT_TRUE(through.under(0.0F, ambient::Clip::Idle));
    EXPECT_GT(through.value, -0.04F) << "the hat floats";
  }
}

TEST(CreaturePipelineTest, ChangingANationsCivilianChangesItsFiveFieldArchetypes) {
  const auto dress = [](const render::NationCivilianRig& rig) {
    render::CreaturePipeline pipeline;
    ambient::Catalog catalog;
    const ambient::NationId nation = render::register_nation_civilian_rig(rig, pipeline, catalog);
    render::ActorPlan plan;
    pipeline.begin_frame(close_view(), plan);
    for (const Outfit outfit : {Outfit::Hat | Outfit::Hoe, Outfit::Hat | Outfit::Sickle,
                                Outfit::Hat | Outfit::Sheaf, Outfit::Sheaf, Outfit::HatOverFace}) {
      const ambient::ActorRequest worker{
          .outfit = outfit, .nation = nation, .role = ambient::Role::Worker};
      pipeline.submit_requests({&worker, 1}, plan);
    }
    return std::pair(plan.instances[0], plan.assets->build_wardrobe());
  };
  render::NationCivilianRig changed = render::roman_civilian_rig();
  for (render::BodyLook* look : {&changed.man, &changed.woman}) {
    look->figure.hem = 0.3F;
    look->palette.garment = {{0.0F, 1.0F, 0.0F}};
  }
  std::swap(changed.reaping_tool.model, changed.tending_tool.model);
  const auto before = dress(render::roman_civilian_rig());
  const auto after = dress(changed);

  ASSERT_EQ(after.first.size(), 5U);
  for (std::size_t i = 0; i < 5; ++i) {
    const auto unchanged = [&](Socket socket) {
      return same_shape(shape_of(before.second.sheets[0], before.first[i], socket),
                        shape_of(after.second.sheets[0], after.first[i], socket));
    };
    EXPECT_FALSE(unchanged(Socket::Body));
    EXPECT_TRUE(unchanged(Socket::Head));
    EXPECT_EQ(unchanged(Socket::Tool), i >= 2);
    const std::size_t garments = after.first[i].shapes[0] * render::kSwatchCount +
                                 static_cast<std::size_t>(render::Swatch::Garment);
    EXPECT_EQ(after.second.swatches[garments * render::kSwatchChoices], glm::vec4(0, 1, 0, 1));
  }
}

}  // namespace
}  // namespace soi::test
