#include "render/creature/creature_pipeline.h"

#include <algorithm>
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
constexpr std::array<float, kActorDetailCount - 1> kCoarserUnderPixels{80.0F, 44.0F, 21.0F};

std::uint8_t row_for(std::vector<WardrobeRow>& rows, const WardrobeRow& shape) {
  const auto row = std::find(rows.begin(), rows.end(), shape) - rows.begin();
  if (row > std::numeric_limits<std::uint8_t>::max()) {
    throw std::length_error("The nations have more than 255 different bodies and items.");
  }
  if (static_cast<std::size_t>(row) == rows.size()) rows.push_back(shape);
  return static_cast<std::uint8_t>(row);
}

/// A host may count its seeds up from 0, and every group of bits picks a colour.
std::uint32_t stir_seed(std::uint32_t seed) {
  seed *= 0x9e3779b1U;
  return (seed ^ (seed >> 15U)) * 0x85ebca6bU;
}

}  // namespace

CreaturePipeline::CreaturePipeline()
    : assets_(std::make_shared<const ActorAssets>(
          ActorAssets{std::make_shared<const BakedClips>(bake_clips()),
                      [] { return build_wardrobe({WardrobeRow{}}); }})) {}

void CreaturePipeline::register_nation(ambient::NationId nation, const NationLooks& looks) {
  const auto index = static_cast<std::size_t>(nation);
  std::vector<NationRows> nations = nations_;
  nations.resize(std::max(nations.size(), index + 1));
  nations[index].looks = std::make_shared<const NationLooks>(looks);

  std::vector<WardrobeRow> rows(1);
  for (NationRows& entry : nations) {
    if (!entry.looks) continue;
    const std::uint8_t builder = row_for(rows, entry.looks->builder);
    entry.bodies = {row_for(rows, entry.looks->man), row_for(rows, entry.looks->woman), builder,
                    builder};
    entry.outfits = {};
    for (const Equipment& equipment : entry.looks->equipment) {
      const std::uint8_t row = row_for(rows, equipment);
      for (std::size_t outfit = 0; outfit < kOutfitCount; ++outfit) {
        if (has(static_cast<ambient::Outfit>(outfit), equipment.item)) {
          entry.outfits[outfit][static_cast<std::size_t>(equipment.socket)] = row;
        }
      }
    }
  }
  nations_ = std::move(nations);
  assets_ = std::make_shared<const ActorAssets>(
      ActorAssets{assets_->clips, [rows = std::move(rows)] { return build_wardrobe(rows); }});
}

ambient::Rig CreaturePipeline::rig() const {
  const BakedClips& clips = *assets_->clips;
  ActorInstance seated;
  place_actor(clips, {.clip = ambient::Clip::Sit}, seated);
  return {.height = rig::kHeight * rig::kRigScale,
          .seat_back = -posed_skeleton(clips, seated).joint(Bone::Pelvis).z,
          .clips = clips.timings};
}

void CreaturePipeline::begin_frame(const View& view, ActorPlan& plan) {
  if (plan.assets != assets_) plan.assets = assets_;
  plan.requests.clear();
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
  return nation < nations_.size() && nations_[nation].looks && clip < ambient::kClipCount;
}

// Stepping from the last person's detail is well predicted, so stores need not wait for the
// distance.
std::size_t CreaturePipeline::detail_for(const ambient::ActorRequest& request,
                                         std::size_t last_detail) const {
  const glm::vec3 to_eye = eye_ - request.position;
  const float remoteness = request.lod == ambient::CreatureLOD::Minimal
                               ? std::numeric_limits<float>::infinity()
                               : glm::dot(to_eye, to_eye) / (request.scale * request.scale);
  std::size_t detail = last_detail;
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
      plan.requests.insert(plan.requests.end(), uncopied, request);
      uncopied = request + 1;
      continue;
    }

    detail = detail_for(*request, detail);
    ActorInstance& instance = plan.instances[detail].emplace_back();
    place_actor(clips, *request, instance);
    const NationRows& rows = nations_[static_cast<std::size_t>(request->nation)];
    const std::uint32_t seed = stir_seed(request->seed);
    instance.seed = seed;
    instance.shapes = rows.outfits[static_cast<std::size_t>(request->outfit) % kOutfitCount];
    instance.shapes[static_cast<std::size_t>(Socket::Body)] =
        rows.bodies[(request->role == ambient::Role::Builder ? 2U : 0U) + (seed >> 31U)];
  }
  plan.requests.insert(plan.requests.end(), uncopied, requests.end());
}

}  // namespace soi::render
