// The generated animals, posed and skinned as the model pass does it.

#include <set>

#include "render/creature/model_actors.h"
#include "soi/ambient/model.h"
#include "tests/support/people.h"

namespace soi::test {
namespace {

using ambient::Clip;

class AnimalTest : public testing::Test {
 protected:
  struct Animal {
    std::string name{};
    ambient::BodyId id{};
    const ambient::Rig& rig;
    const ambient::Model& model;
    const ambient::ModelRig& baked;
  };

  void SetUp() override {
    for (const char* name : {"hen", "dog", "goat", "cat", "pigeon", "crow", "donkey"}) {
      const ambient::BodyId id = people_.catalog.find_body(name).value_or(ambient::kNationsBody);
      const ambient::Rig& rig = people_.catalog.bodies.at(static_cast<std::size_t>(id)).rig;
      if (!rig.model || !rig.model->rig) FAIL() << name << " has no model";
      animals_.push_back({name, id, rig, *rig.model, *rig.model->rig});
    }
  }

  static std::vector<glm::vec3> skin(const Animal& animal, const ambient::ModelClip& clip,
                                     float phase) {
    std::vector<glm::mat4x3> joints;
    joints.reserve(animal.baked.joints.size());
    for (std::size_t joint = 0; joint < animal.baked.joints.size(); ++joint) {
      joints.push_back(
          ambient::composed(ambient::posed_joint(animal.baked, {clip.frame_at(phase)}, joint),
                            animal.baked.joints[joint].inverse_bind));
    }
    std::vector<glm::vec3> points;
    for (const ambient::ModelVertex& vertex : animal.model.levels[0].vertices) {
      const glm::vec4 bind(vertex.position, 1.0F);
      points.push_back(glm::mix(joints.at(vertex.joints[0]) * bind,
                                joints.at(vertex.joints[1]) * bind,
                                static_cast<float>(vertex.weights[1]) / 255.0F));
    }
    return points;
  }

  static float widest_gap(const std::vector<glm::vec3>& a, const std::vector<glm::vec3>& b) {
    float gap = 0.0F;
    for (std::size_t i = 0; i < a.size(); ++i) gap = std::max(gap, glm::distance(a[i], b[i]));
    return gap;
  }

  People people_{};
  std::vector<Animal> animals_{};
};

TEST_F(AnimalTest, EachHasEveryClipThatItsRigPromisesAndItsHeight) {
  for (const Animal& animal : animals_) {
    SCOPED_TRACE(animal.name);
    for (std::size_t clip = 0; clip < people_.catalog.clips.size(); ++clip) {
      const std::string& name = people_.catalog.clips[clip].name;
      EXPECT_EQ(animal.baked.find_clip(name) != nullptr,
                animal.rig[static_cast<Clip>(clip)].seconds > 0.0F)
          << name;
    }
    EXPECT_NEAR(animal.model.bounds.high.y / animal.rig.height, 1.0F, 0.08F);
    EXPECT_GE(animal.model.coats.size(), 4U);
  }
}

TEST_F(AnimalTest, InEveryGaitSomeFootStandsStillOnTheGround) {
  for (const Animal& animal : animals_) {
    SCOPED_TRACE(animal.name);
    for (const Clip gait : {Clip::Walk, clip_named("run")}) {
      const float stride = animal.rig[gait].stride;
      const auto feet_at = [&](float phase) {
        return render::feet_of({.position = {0.0F, 0.0F, stride * phase},
                                .phase = glm::fract(phase),
                                .clip = gait,
                                .body = animal.id},
                               people_.catalog, people_.plan);
      };
      constexpr float kStep = 0.001F;
      Worst slip;
      std::set<std::size_t> planted;
      for (const float phase : phases(199)) {
        const auto before = feet_at(phase);
        const auto after = feet_at(phase + kStep);
        float least = 1e9F;
        for (std::size_t foot = 0; foot < before.size(); ++foot) {
          if (before[foot].y > 0.04F * animal.rig.height) continue;
          const float share = glm::distance(before[foot], after[foot]) / (stride * kStep);
          if (share < 0.02F) planted.insert(foot);
          least = std::min(least, share);
        }
        slip.see(least, phase);
      }
      EXPECT_TRUE(slip.under(0.05F, gait));
      const bool bird = animal.baked.find_clip("peck") != nullptr;
      EXPECT_EQ(planted.size(), bird ? 2U : 4U);
    }
  }
}

TEST_F(AnimalTest, NoneSinksOrFloatsAndEveryLoopClosesAndMoves) {
  for (const Animal& animal : animals_) {
    SCOPED_TRACE(animal.name);
    for (const ambient::ModelClip& clip : animal.baked.clips) {
      Worst off_ground;
      for (const float phase : phases(23)) {
        const std::vector<glm::vec3> points = skin(animal, clip, phase);
        const auto lowest =
            std::ranges::min_element(points, {}, [](glm::vec3 point) { return point.y; });
        off_ground.see(std::abs(lowest->y) / animal.rig.height, phase,
                       animal.model.levels[0]
                           .vertices[static_cast<std::size_t>(lowest - points.begin())]
                           .joints[0]);
      }
      if (clip.name != "fly") {
        EXPECT_TRUE(off_ground.under(0.06F, clip_named(clip.name)));
      }
      const auto start = skin(animal, clip, 0.0F);
      EXPECT_GT(widest_gap(start, skin(animal, clip, 0.3F)), 0.004F) << clip.name;
      const ambient::ModelClip& next =
          clip.name == "lie_down" ? *animal.baked.find_clip("sleep") : clip;
      EXPECT_LT(widest_gap(skin(animal, clip, 1.0F), skin(animal, next, 0.0F)), 0.001F)
          << clip.name;
    }
  }
}

TEST_F(AnimalTest, AFeedingAnimalsMouthReachesTheGround) {
  for (const Animal& animal : animals_) {
    for (const char* name : {"peck", "graze", "sniff"}) {
      const ambient::ModelClip* clip = animal.baked.find_clip(name);
      if (clip == nullptr) continue;
      const auto& vertices = animal.model.levels[0].vertices;
      const auto mouth = std::ranges::max_element(
          vertices, {}, [](const auto& vertex) { return vertex.position.z; });
      const glm::vec3 posed =
          skin(animal, *clip, 0.42F)[static_cast<std::size_t>(mouth - vertices.begin())];
      EXPECT_LT(posed.y, 0.08F * animal.rig.height) << animal.name;
    }
  }
}

TEST_F(AnimalTest, MeshesKeepToTheirTriangleBudgets) {
  constexpr std::array<std::size_t, 3> kBudgets{1100, 550, 170};
  for (const Animal& animal : animals_) {
    ASSERT_EQ(animal.model.levels.size(), kBudgets.size());
    for (std::size_t level = 0; level < kBudgets.size(); ++level) {
      EXPECT_LE(animal.model.levels[level].indices.size() / 3, kBudgets[level]) << animal.name;
    }
    EXPECT_EQ(animal.model.level_within(0.6F * animal.rig.height / 10.0F), 2U) << "at 10 pixels";
  }
}

}  // namespace
}  // namespace soi::test
