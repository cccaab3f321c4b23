#include "arena/viewer/inspector.h"

#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

enum FactRole : int { kFactName = Qt::UserRole, kFactValue, kFactWell };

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

FactList::FactList() {
  setItemRoleNames({{kFactName, "name"}, {kFactValue, "value"}, {kFactWell, "well"}});
}

void FactList::assign(const std::vector<Fact>& facts) {
  const auto count = static_cast<int>(facts.size());
  if (rowCount() > count) removeRows(count, rowCount() - count);
  for (int row = 0; row < count; ++row) {
    const Fact& fact = facts[static_cast<std::size_t>(row)];
    const bool is_new = row == rowCount();
    QStandardItem* cell = is_new ? new QStandardItem : item(row);
    cell->setData(fact.name, kFactName);
    cell->setData(fact.value, kFactValue);
    cell->setData(fact.well, kFactWell);
    if (is_new) appendRow(cell);
  }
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
    facts.push_back({qt_text(finding.subject), qt_text(reason_text(finding.reason)),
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
