#include "arena/viewer/inspector.h"

#include <glm/geometric.hpp>

#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

QString standing_of(const game::Building& building) {
  static constexpr std::array kStates{"", ", a preview", ", pending removal", ", dying",
                                      ", being dismantled"};
  const QString owner = building.owner == game::kNeutralPlayer
                            ? QStringLiteral("neutral")
                            : QStringLiteral("player %1").arg(building.owner);
  return owner + (building.is_ruin() ? ", a ruin" : "") +
         kStates.at(static_cast<std::size_t>(building.state)) +
         (building.is_remembered() ? ", as last seen" : "");
}

}  // namespace

FactList::FactList() : RowList({"name", "value", "well"}) {}

void FactList::assign(const std::vector<Fact>& facts) {
  std::vector<QVariantList> rows;
  rows.reserve(facts.size());
  for (const Fact& fact : facts) rows.push_back({fact.name, fact.value, fact.well});
  RowList::assign(rows);
}

void Inspector::follow(const TownReadout& readout, const ambient::Catalog& catalog) {
  if (readout.person || readout.was_pick) followed_ = readout.person;
  sees_followed_ = readout.person.has_value();
  QString text;
  if (followed_) {
    static constexpr std::array kRoles{"a resident", "a worker", "a builder",
                                       "someone",    "a walker", "an animal"};
    text = QStringLiteral("Following %1 of building %2: ")
               .arg(kRoles.at(static_cast<std::size_t>(followed_->role)))
               .arg(followed_->owner);
    text += sees_followed_ ? qt_text(doing_name(*followed_, catalog)) : "indoors, or out of sight";
    if (const auto* way = route(); way != nullptr && followed_->role == ambient::Role::Walker)
      text += ", " + qt_text(way->name).replace(0, 1, 't') + " and back";
  }
  if (std::exchange(following_, text) != text) emit changed();
}

const ambient::Inspection::Guide* Inspector::route() const {
  if (!followed_ || !sees_followed_) return nullptr;
  const glm::vec3 feet = followed_->position;
  const ambient::Inspection::Guide* nearest = nullptr;
  float least = 1.0F;
  for (const ambient::Inspection::Guide& guide : inspection_.guides) {
    if (guide.name.starts_with("To ")) {
      if (guide.name.ends_with(' ' + std::to_string(followed_->to))) return &guide;
      continue;
    }
    // A path has many points, where cloth and a washing line have two.
    for (std::size_t i = 0; guide.points.size() > 2 && i < guide.points.size(); ++i) {
      if (glm::distance(guide.points[i], feet) >= least) continue;
      least = glm::distance(guide.points[i], feet);
      nearest = &guide;
    }
  }
  return nearest;
}

void Inspector::take(const TownReadout& readout) {
  if (!building_ && !readout.building) return;
  building_ = readout.building;
  inspection_ = readout.inspection;
  view_ = readout.view;
  title_ = subtitle_ = gag_name_ = QString();
  if (building_) describe(*readout.snapshot);

  std::vector<FactList::Fact> facts;
  for (const auto& finding : inspection_.findings) {
    const QString detail = finding.detail.empty() ? QString() : ": " + qt_text(finding.detail);
    facts.push_back({qt_text(finding.subject), qt_text(reason_text(finding.reason)) + detail,
                     finding.reason == ambient::Reason::Shown});
  }
  findings_.assign(facts);
  facts.clear();
  for (const auto& trait : inspection_.traits)
    facts.push_back({qt_text(trait.name), qt_text(trait.value)});
  traits_.assign(facts);
  emit changed();
  if (readout.was_pick && building_) emit picked();
}

void Inspector::clear() {
  followed_.reset();
  following_.clear();
  take({});
}

void Inspector::describe(const game::RenderSnapshot& snapshot) {
  static constexpr std::array kTypes{"House", "Field", "Barracks"};
  static constexpr std::array kGags{"soup spill", "nap", "", "gag", ""};
  const auto type = static_cast<std::size_t>(building_->type);
  const bool is_site = building_->type >= game::BuildingType::Site;
  const QString kind = is_site ? qt_text(building_->design->site) : kTypes.at(type);
  title_ = kind + ' ' + QString::number(building_->id);
  subtitle_ = qt_text(snapshot.nations->at(building_->nation)) + ", " + standing_of(*building_);
  if (building_->design && !is_site) subtitle_.prepend(qt_text(building_->design->name) + ", ");
  gag_name_ = kGags.at(type);
}

}  // namespace soi::arena
