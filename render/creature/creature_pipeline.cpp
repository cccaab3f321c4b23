#include "render/creature/creature_pipeline.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>
#include <stdexcept>

#include "render/creature/bake.h"
#include "render/creature/posed_skeleton.h"
#include "render/creature/wardrobe.h"
#include "render/draw/view.h"

namespace soi::render {
namespace {

/// Heights on screen, in pixels, under which a person takes each coarser mesh.
constexpr std::array kCoarserUnderPixels{80.0F, 44.0F, 21.0F};
constexpr float kChildUnderScale = 0.75F;

std::shared_ptr<const BakedClips> baked_once() {
  static const auto kClips = std::make_shared<const BakedClips>(bake_clips());
  return kClips;
}

/// A large head, a plump body, and a short plain tunic to run in.
BodyLook as_child(BodyLook look) {
  look.figure = {.girth = 1.08F,
                 .hem = look.figure.woman ? 0.36F : 0.56F,
                 .sleeve = 0.24F,
                 .headdress = look.figure.woman ? Headdress::Bun : Headdress::Cropped,
                 .head = 1.32F};
  look.palette.hair.resize(std::min<std::size_t>(look.palette.hair.size(), 7));
  return look;
}

std::uint8_t row_for(std::vector<WardrobeRow>& rows, const WardrobeRow& shape) {
  const auto row = std::find(rows.begin(), rows.end(), shape) - rows.begin();
  if (row > std::numeric_limits<std::uint8_t>::max()) {
    throw std::length_error("The nations have more than 255 different bodies and items.");
  }
  if (static_cast<std::size_t>(row) == rows.size()) rows.push_back(shape);
  return static_cast<std::uint8_t>(row);
}

/// The name under which a prop is drawn: its own if there is a model of it, or else the first down
/// its chain of `looks_like` that has one. Empty if none has.
std::string_view modelled_name(const NationLooks& looks, std::span<const ambient::PropInfo> props,
                               std::size_t place) {
  std::string_view name = props[place].name;
  for (std::size_t links = 0; links < props.size(); ++links) {
    if (std::ranges::count(looks.equipment, name, &Equipment::prop) > 0) return name;
    const auto prop = std::ranges::find(props, name, &ambient::PropInfo::name);
    if (prop == props.end()) break;
    name = prop->looks_like;
  }
  return {};
}

/// A host may count its seeds up from 0, and every group of bits picks a colour.
std::uint32_t stir_seed(std::uint32_t seed) {
  seed *= 0x9e3779b1U;
  return (seed ^ (seed >> 15U)) * 0x85ebca6bU;
}

}  // namespace

CreaturePipeline::CreaturePipeline()
    : assets_(std::make_shared<const ActorAssets>(
          ActorAssets{baked_once(), [] { return build_wardrobe({WardrobeRow{}}); }})),
      clip_count_(assets_->clips->ranges.size()) {}

void CreaturePipeline::register_nation(ambient::NationId nation, const NationLooks& looks) {
  const auto index = static_cast<std::size_t>(nation);
  std::vector<NationRows> nations = nations_;
  nations.resize(std::max(nations.size(), index + 1));
  nations[index].looks = std::make_shared<const NationLooks>(looks);
  lay_out_rows(std::move(nations));
}

void CreaturePipeline::follow(const ambient::Catalog& catalog) {
  props_ = catalog.props;
  props_.resize(std::min(props_.size(), ambient::kMaxProps));
  std::vector<NationRows> nations = nations_;
  nations.resize(catalog.nations.size());
  for (NationRows& entry : nations) {
    if (!entry.looks) entry.looks = nations.front().looks;
  }
  lay_out_rows(std::move(nations));
}

void CreaturePipeline::Kit::add(const Kit& other) {
  for (std::size_t socket = 0; socket < kSocketCount; ++socket) {
    const bool outranked =
        static_cast<Socket>(socket) == Socket::Load && grip >= Grip::Sheaf && grip > other.grip;
    if (other.shapes[socket] != 0 && !outranked) shapes[socket] = other.shapes[socket];
  }
  grip = std::max(grip, other.grip);
}

void CreaturePipeline::lay_out_rows(std::vector<NationRows> nations) {
  std::vector<WardrobeRow> rows(1);
  for (NationRows& entry : nations) {
    if (!entry.looks) continue;
    const NationLooks& looks = *entry.looks;
    const std::uint8_t builder = row_for(rows, looks.builder);
    entry.bodies = {
        row_for(rows, looks.man),           row_for(rows, looks.woman),          builder, builder,
        row_for(rows, as_child(looks.man)), row_for(rows, as_child(looks.woman))};
    const std::vector<ambient::ClipInfo>& clips = assets_->clips->infos;
    entry.extras = {};
    for (const auto& [name, item] : looks.clip_items) {
      const auto clip = std::ranges::find(clips, name, &ambient::ClipInfo::name);
      if (clip == clips.end()) continue;
      entry.extras[static_cast<std::size_t>(clip - clips.begin())] = {item.socket,
                                                                      row_for(rows, item)};
    }
    entry.props = {};
    entry.common_outfits = {};
    for (const Equipment& equipment : looks.equipment) {
      Kit item{.grip = equipment.grip};
      item.shapes[static_cast<std::size_t>(equipment.socket)] = row_for(rows, equipment);
      for (std::size_t prop = 0; prop < props_.size(); ++prop) {
        if (modelled_name(looks, props_, prop) != equipment.prop) continue;
        entry.props[prop].add(item);
        for (std::size_t outfit = 0; outfit < entry.common_outfits.size(); ++outfit) {
          if ((outfit >> prop & 1U) != 0) entry.common_outfits[outfit].add(item);
        }
      }
    }
  }
  nations_ = std::move(nations);
  assets_ = std::make_shared<const ActorAssets>(
      ActorAssets{assets_->clips, [rows = std::move(rows)] { return build_wardrobe(rows); }});
}

CreaturePipeline::Kit CreaturePipeline::NationRows::kit_for(ambient::Outfit outfit) const {
  const auto bits = static_cast<std::uint32_t>(outfit);
  if (bits < common_outfits.size()) return common_outfits[bits];
  Kit kit;
  for (std::uint32_t left = bits; left != 0; left &= left - 1) {
    kit.add(props[static_cast<std::size_t>(std::countr_zero(left))]);
  }
  return kit;
}

ambient::Rig CreaturePipeline::rig() const {
  const BakedClips& clips = *assets_->clips;
  ActorInstance seated;
  place_actor(clips, {.clip = ambient::Clip::Sit}, seated);
  ambient::Rig rig{.height = rig::kHeight * rig::kRigScale,
                   .seat_back = -posed_skeleton(clips, seated).joint(Bone::Pelvis).z};
  for (std::size_t clip = 0; clip < clips.timings.size(); ++clip) {
    rig[static_cast<ambient::Clip>(clip)] = clips.timings[clip];
  }
  return rig;
}

void CreaturePipeline::begin_frame(const View& view, ActorPlan& plan) {
  if (plan.assets != assets_) plan.assets = assets_;
  plan.requests.clear();
  plan.dissolves = false;
  for (std::vector<ActorInstance>& instances : plan.instances) instances.clear();

  eye_ = view.eye;
  const float pixels_at_one_unit = view.pixels_per_unit(view.pose.center) *
                                   glm::distance(eye_, view.pose.center) * rig::kHeight *
                                   rig::kRigScale;
  for (std::size_t step = 0; step < coarser_beyond_.size(); ++step) {
    const float distance = pixels_at_one_unit / kCoarserUnderPixels[step];
    coarser_beyond_[step] = distance * distance;
  }
}

bool CreaturePipeline::knows(const ambient::ActorRequest& request) const {
  const auto nation = static_cast<std::size_t>(request.nation);
  const auto clip = static_cast<std::size_t>(std::max(request.clip, request.previous_clip));
  return nation < nations_.size() && nations_[nation].looks && clip < clip_count_;
}

// Stepping from the last person's detail is well predicted, so stores need not wait for the
// distance.
std::size_t CreaturePipeline::detail_for(const ambient::ActorRequest& request,
                                         std::size_t last_detail) const {
  if (request.lod == ambient::CreatureLOD::Crowd)
    return static_cast<std::size_t>(ActorDetail::Crowd);
  const glm::vec3 to_eye = eye_ - request.position;
  const float remoteness = request.lod == ambient::CreatureLOD::Minimal
                               ? std::numeric_limits<float>::infinity()
                               : glm::dot(to_eye, to_eye) / (request.scale * request.scale);
  std::size_t detail = std::min(last_detail, coarser_beyond_.size());
  while (detail < coarser_beyond_.size() && remoteness > coarser_beyond_[detail]) ++detail;
  while (detail > 0 && remoteness <= coarser_beyond_[detail - 1]) --detail;
  return detail;
}

void CreaturePipeline::submit_requests(std::span<const ambient::ActorRequest> requests,
                                       ActorPlan& plan) const {
  const BakedClips& clips = *assets_->clips;
  auto uncopied = requests.begin();
  std::size_t detail = 0;
  for (auto request = requests.begin(); request != requests.end(); ++request) {
    if (!knows(*request)) {
      if (plan.keeps_requests) plan.requests.insert(plan.requests.end(), uncopied, request);
      uncopied = request + 1;
      continue;
    }

    detail = detail_for(*request, detail);
    ActorInstance& instance = plan.instances[detail].emplace_back();
    const NationRows& rows = nations_[static_cast<std::size_t>(request->nation)];
    const Kit kit = rows.kit_for(request->outfit);
    place_actor(clips, *request, instance, kit.grip);
    const std::uint32_t seed = stir_seed(request->seed);
    instance.seed = seed;
    instance.shapes = kit.shapes;
    const bool child = request->scale < kChildUnderScale &&
                       kit.shapes[static_cast<std::size_t>(Socket::Head)] == 0;
    instance.shapes[static_cast<std::size_t>(Socket::Body)] =
        rows.bodies[(request->role == ambient::Role::Builder ? 2U
                     : child                                 ? 4U
                                                             : 0U) +
                    (seed >> 31U)];

    Extra extra = rows.extras[static_cast<std::size_t>(request->clip)];
    if (extra.shape == 0 && instance.previous_weight > 0.0F) {
      extra = rows.extras[static_cast<std::size_t>(request->previous_clip)];
    }
    const auto socket = static_cast<std::size_t>(extra.socket);
    if (kit.shapes[socket] == 0) instance.shapes[socket] = extra.shape;
  }
  if (plan.keeps_requests) plan.requests.insert(plan.requests.end(), uncopied, requests.end());
}

void CreaturePipeline::submit_loose_props(std::span<const ambient::ActorRequest> requests,
                                          ActorPlan& plan) const {
  for (const ambient::ActorRequest& request : requests) {
    if (!knows(request)) continue;
    const Kit kit = nations_[static_cast<std::size_t>(request.nation)].kit_for(request.outfit);
    ActorInstance& instance = plan.instances[detail_for(request, 0)].emplace_back();
    place_actor(*assets_->clips, request, instance, kit.grip);
    instance.shapes = kit.shapes;
  }
}

}  // namespace soi::render
