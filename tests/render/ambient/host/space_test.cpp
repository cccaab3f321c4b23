// A host's own unit, axes and camera matrix.

#include <glm/ext/matrix_clip_space.hpp>

#include "tests/support/street_town.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

glm::mat4 view_of(const Camera& camera) {
  return glm::lookAt(camera.eye, camera.focus, glm::vec3(0.0F, 1.0F, 0.0F));
}

void expect_alike(const Output& one, const Output& other) {
  ASSERT_EQ(one.actors.size(), other.actors.size());
  EXPECT_EQ(one.plumes.size(), other.plumes.size());
  EXPECT_EQ(one.dressings.size(), other.dressings.size());
  for (const ActorRequest& actor : one.actors) {
    const auto twin = std::ranges::find(other.actors, key_of(actor), key_of);
    ASSERT_NE(twin, other.actors.end());
    EXPECT_LT(glm::distance(actor.position, twin->position), 0.02F);
  }
}

TEST(HostSpaceTest, AxesMapAsTheHeaderSays) {
  const glm::vec3 point{1.0F, 2.0F, 3.0F};
  EXPECT_EQ((HostSpace{1.0F}.to_host(point)), glm::vec3(2.0F, 4.0F, 6.0F));
  EXPECT_EQ((HostSpace{0.5F, UpAxis::Y, true}.to_host(point)), glm::vec3(1.0F, 2.0F, -3.0F));
  EXPECT_EQ((HostSpace{0.5F, UpAxis::Z}.to_host(point)), glm::vec3(1.0F, -3.0F, 2.0F));
  EXPECT_EQ((HostSpace{0.5F, UpAxis::Z, true}.to_host(point)), glm::vec3(1.0F, 3.0F, 2.0F));
  const HostSpace space{100.0F, UpAxis::Z};
  const HomeStyle style =
      space.from_host(HomeStyle{.door = {{0.0F, -300.0F, 40.0F}, {0.0F, -1.0F, 0.0F}, 140.0F}});
  EXPECT_EQ(style.door.threshold, glm::vec3(0.0F, 0.2F, 1.5F));
  EXPECT_EQ(style.door.outward, glm::vec3(0.0F, 0.0F, 1.0F));
  EXPECT_EQ(style.door.width, 0.7F);
  EXPECT_EQ(space.from_host(Rig{.height = 180.0F}).height, 0.9F);
  const glm::vec3 nose = space.transform_of({.position = point, .yaw = 0.5F * kPi}) *
                         glm::vec4(0.0F, -10.0F, 0.0F, 1.0F);
  EXPECT_LT(glm::distance(nose, glm::vec3(210.0F, -600.0F, 400.0F)), 0.1F);
}

TEST(HostSpaceTest, TheSameTownLivesInAnySpace) {
  for (const HostSpace space :
       {HostSpace{100.0F, UpAxis::Z, true}, {1.0F, UpAxis::Z}, {1.0F, UpAxis::Y, true}}) {
    Chance chance(2);
    StreetTown own(chance, 10, 10.0);
    own.alarms = {{{20.0F, 3.0F}, 12.0F, own.start + 20.0}};
    own.host.ground = [](glm::vec2 point) { return 0.02F * point.y; };
    own.host.fog = [](glm::vec2 point) { return point.y > 7.0F ? Sight::Unseen : Sight::Visible; };
    StreetTown hosts = own;
    hosts.catalog.space = space;
    for (Home& home : hosts.homes) home.transform = space.to_host(home.transform);
    for (Field& field : hosts.fields) field.transform = space.to_host(field.transform);
    for (Link& link : hosts.links) {
      for (glm::vec2& point : link.points) point = space.to_host(point);
      for (float& room : link.room) room *= space.scale();
    }
    hosts.alarms[0].place = space.to_host(own.alarms[0].place);
    hosts.alarms[0].radius *= space.scale();
    hosts.frame.camera.eye = space.to_host(own.frame.camera.eye);
    hosts.frame.camera.focus = space.to_host(own.frame.camera.focus);
    hosts.host.ground = [&](glm::vec2 point) {
      return own.host.ground(space.from_host(point)) * space.scale();
    };
    hosts.host.fog = [&](glm::vec2 point) { return own.host.fog(space.from_host(point)); };
    Ambient native = own.life();
    Ambient foreign = hosts.life();
    for (const double time : {0.0, 22.0, 300.0})
      expect_alike(own.show(native, time, true), hosts.show(foreign, time, true));
    EXPECT_GT(native.output().actors.size(), 10U);
    EXPECT_EQ(foreign.output().to_host, space.to_host());
    const glm::vec3 guide =
        native.homes().inspect(own.homes[0], own.host, 0.0).guides.at(0).points.at(0);
    EXPECT_LT(
        glm::distance(
            space.from_host(
                foreign.homes().inspect(hosts.homes[0], hosts.host, 0.0).guides.at(0).points.at(0)),
            guide),
        1e-3F);
  }
}

TEST(HostSpaceTest, AUnitThatIsNoLengthIsReported) {
  Catalog catalog = test_catalog();
  catalog.space.units_per_metre = 0.0F;
  ASSERT_EQ(validate(catalog).size(), 1U);
  EXPECT_EQ(Ambient(catalog).output().to_host, glm::mat4(1.0F));
}

TEST(HostCameraTest, APerspectiveMatrixShowsWhatItsEyeAndFocusDo) {
  Chance chance(3);
  StreetTown town(chance, 20, 10.0);
  const Camera camera = town.frame.camera = frame_at(0.0, 30.0F, {40.0F, 0.0F, 0.0F}).camera;
  Ambient plain = town.life();
  const Output& expected = town.show(plain, 0.0);
  EXPECT_GT(expected.actors.size(), 10U);
  // The second has reversed depth from 0 to 1.
  for (const glm::mat4& projection :
       {glm::perspective(camera.fov_y, 16.0F / 9.0F, 0.1F, 500.0F),
        glm::perspectiveRH_ZO(camera.fov_y, 16.0F / 9.0F, 500.0F, 0.1F)}) {
    town.frame.camera = {.view_projection = projection * view_of(camera)};
    Ambient life = town.life();
    expect_alike(expected, town.show(life, 0.0));
  }
  town.frame.camera.view_projection = glm::mat4(0.0F);
  EXPECT_EQ(town.show(plain, 1.0).stats.bad_frame, 1U);
}

TEST(HostCameraTest, AnOrthographicCameraGoesBySizeOnScreenAndKeepsItsStooks) {
  const std::array fields{
      Field{.id = 1, .ripe_since = -1e4, .growth = 1.0F},
      Field{.id = 2, .transform = placed_at({400.0F, 0.0F, 0.0F}), .growth = 1.0F}};
  Ambient life(test_catalog());
  double time = 0.0;
  const auto show = [&](float half_height, bool cut) -> const Output& {
    Frame frame = frame_at(time += 0.1, 5000.0F);
    frame.cut = cut;
    frame.camera.view_projection = glm::ortho(-2.0F * half_height, 2.0F * half_height, -half_height,
                                              half_height, 1.0F, 9000.0F) *
                                   view_of(frame.camera);
    return life.update(frame, {}, fields);
  };
  EXPECT_EQ(show(12.0F, true).stooks.size(), 1U);
  EXPECT_EQ(life.output().actors.at(0).lod, CreatureLOD::Full);
  // A worker 0.9 tall needs 7 of the 720 pixels, which is a half height of 46.
  EXPECT_EQ(show(45.0F, true).actors.size(), 1U);
  EXPECT_EQ(show(47.0F, true).actors.size(), 0U);
  EXPECT_EQ(life.output().stooks.size(), 1U);
  for (int step = 0; step < 20; ++step)
    EXPECT_EQ(show(step % 2 == 0 ? 46.0F : 47.0F, false).actors.size(), 0U);
}

}  // namespace
}  // namespace soi::test
