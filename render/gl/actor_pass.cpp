#include "render/gl/actor_pass.h"

#include <cstddef>

namespace soi::render::gl {
namespace {

constexpr GLuint kActorShapesUnit = kFirstPassUnit;
constexpr GLuint kActorBonesUnit = kFirstPassUnit + 1;
constexpr GLuint kActorSwatchesUnit = kFirstPassUnit + 2;

Layout actor_instance_layout() {
  using Type = Attribute::Type;
  return {sizeof(ActorInstance),
          {{1, 4, Type::Float, offsetof(ActorInstance, position)},
           {2, 4, Type::Float, offsetof(ActorInstance, slope)},
           {3, 4, Type::Float, offsetof(ActorInstance, frame)},
           {4, 1, Type::Uint, offsetof(ActorInstance, seed)},
           {5, 1, Type::Uint, offsetof(ActorInstance, shapes)},
           {6, 1, Type::Float, offsetof(ActorInstance, coverage)}}};
}

}  // namespace

ActorPass::Sheet::Sheet(Gl& gl, const SkinSheet& source)
    : geometry(gl, {sizeof(Socket), {{0, 1, Attribute::Type::Byte, 0}}}, bytes_of(source.sockets),
               source.indices),
      vertices(gl, GL_RGBA32I),
      columns(static_cast<GLint>(source.sockets.size())) {
  vertices.upload(bytes_of(source.vertices));
}

ActorPass::ActorPass(Gl& gl)
    : gl_(gl),
      pose_(gl, {"actor_pose.vert"}),
      color_(gl, {"actor.vert", "actor.frag"}),
      dissolving_(gl, {"actor.vert", "actor.frag", {"DISSOLVING"}}),
      shadow_(gl, {"actor.vert", "shadow.frag", {"SHADOW_PASS", "FADING"}}),
      buffer_(gl, actor_instance_layout()),
      keys_(gl, GL_RGBA32F),
      swatches_(gl, GL_RGBA32F),
      posed_bones_(gl, GL_RGBA32F) {}

void ActorPass::prepare(PassFrame& frame) {
  const ActorPlan& plan = frame.plan.actors;
  std::array<std::span<const std::byte>, kActorDetailCount> pieces{};
  for (std::size_t detail = 0; detail < kActorDetailCount; ++detail) {
    pieces[detail] = bytes_of(plan.instances[detail]);
    run_starts_[detail + 1] = run_starts_[detail] + plan.instances[detail].size();
  }
  posed_ = false;
  if (count() == 0) return;
  if (assets_ != plan.assets) {
    load(*plan.assets);
    assets_ = plan.assets;
  }
  buffer_.upload(pieces);
}

void ActorPass::load(const ActorAssets& assets) {
  std::vector<glm::vec4> links;
  for (const BoneLink& bone : assets.clips->bones) links.emplace_back(bone.bind, bone.anchor);
  Shader& pose = pose_.use();
  pose.set("u_links", links);
  pose.set("u_bone_count", static_cast<GLint>(links.size()));
  pose.set("u_first_leg_bone", assets.clips->first_leg_bone);
  pose.set("u_keys", static_cast<GLint>(kActorBonesUnit));
  keys_.upload(bytes_of(assets.clips->keys));

  const Wardrobe wardrobe = assets.build_wardrobe();
  swatches_.upload(bytes_of(wardrobe.swatches));
  for (std::size_t detail = 0; detail < kActorDetailCount; ++detail) {
    sheets_[detail] = std::make_unique<Sheet>(gl_, wardrobe.sheets[detail]);
  }
}

// It runs in the first stage that draws, since even a draw without pixels needs a framebuffer.
void ActorPass::pose_bones(PassFrame& frame) {
  const std::size_t bones = assets_->clips->bones.size();
  posed_bones_.reserve(count() * bones * sizeof(glm::mat3x4));
  pose_.use();
  keys_.bind(kActorBonesUnit);
  gl_.glBindVertexArray(pose_inputs_.id());
  buffer_.attach(0);
  frame.draw_poses(posed_bones_.buffer(), bones, count());
  posed_ = true;
}

Shader& ActorPass::use(Program& program, PassFrame& frame) {
  if (!posed_) pose_bones(frame);
  posed_bones_.bind(kActorBonesUnit);
  swatches_.bind(kActorSwatchesUnit);
  Shader& bound = program.use(&program == &shadow_ ? ShaderFeatures{} : frame.features);
  bound.set("u_shapes", static_cast<GLint>(kActorShapesUnit));
  bound.set("u_bones", static_cast<GLint>(kActorBonesUnit));
  bound.set("u_swatches", static_cast<GLint>(kActorSwatchesUnit));
  bound.set("u_bone_count", static_cast<GLint>(assets_->clips->bones.size()));
  return bound;
}

ActorPass::Run ActorPass::run_of(ActorDetail finest, ActorDetail coarsest) const {
  const std::size_t first = run_starts_[static_cast<std::size_t>(finest)];
  return {first, run_starts_[static_cast<std::size_t>(coarsest) + 1] - first};
}

void ActorPass::draw_run(PassFrame& frame, Shader& program, ActorDetail detail, Run run) {
  if (run.count == 0) return;
  Sheet& sheet = *sheets_[static_cast<std::size_t>(detail)];
  sheet.vertices.bind(kActorShapesUnit);
  program.set("u_columns", sheet.columns);
  program.set("u_first_actor", static_cast<GLint>(run.first));
  frame.draw({.geometry = &sheet.geometry,
              .instances = &buffer_,
              .first_instance = run.first,
              .instance_count = run.count,
              .ambient = true});
}

void ActorPass::draw_shadows(PassFrame& frame) {
  if (count() == 0) return;
  using enum ActorDetail;
  Shader& program = use(shadow_, frame);
  draw_run(frame, program, Middle, run_of(Near, Near));
  draw_run(frame, program, Far, run_of(Middle, Middle));
  draw_run(frame, program, Speck, run_of(Far, Speck));
  draw_run(frame, program, Crowd, run_of(Crowd, Crowd));
}

// Solid and fading people share their draws, so all are blended, and all write depth.
void ActorPass::draw_blended(PassFrame& frame) {
  if (count() == 0) return;
  using enum ActorDetail;
  Shader& program = use(frame.plan.actors.dissolves ? dissolving_ : color_, frame);
  gl_.glDepthMask(GL_TRUE);
  for (const ActorDetail detail : {Crowd, Speck, Far, Middle, Near}) {
    draw_run(frame, program, detail, run_of(detail, detail));
  }
  gl_.glDepthMask(GL_FALSE);
}

}  // namespace soi::render::gl
