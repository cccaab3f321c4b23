#include "arena/viewer/knob_list.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

enum KnobRole : int {
  kSectionRole = Qt::UserRole,
  kLabelRole,
  kMeaningRole,
  kUnitRole,
  kVariableRole,
  kKindRole,
  kValueRole,
  kPositionRole,
  kModifiedRole,
};

QStringList components_of(const QString& list) {
  return list.mid(1, list.size() - 2).split(", ");
}

}  // namespace

QString KnobList::Row::text_in(const Settings& settings) const {
  QString literal = literal_at(settings, path);
  return component < 0 ? literal.remove('"') : components_of(literal).value(component);
}

/// Sliders are curved where the range is far wider than the values in use, so that the default
/// sits two fifths of the way along.
double KnobList::Row::slider_power() const {
  const double share = (usual - min) / (max - min);
  if (share <= 0.0) return max - min > 100.0 ? 5.0 : 1.0;
  return std::max(1.0, std::log(share) / std::log(0.4));
}

KnobList::KnobList(LiveTuning& tuning) : tuning_(&tuning) {
  connect(this, &KnobList::filterChanged, this, &KnobList::list_rows);
  connect(tuning_, &LiveTuning::changed, this, [this] {
    if (!rows_.empty()) emit dataChanged(index(0), index(rowCount({}) - 1));
  });
  connect(tuning_, &LiveTuning::reloaded, this, &KnobList::follow_styles);
  follow_styles();
}

/// Listing the rows anew loses the place in them, so it waits until there are others.
void KnobList::follow_styles() {
  const ambient::Catalog& catalog = tuning_->saved().catalog;
  QStringList scopes{"Whole town"};
  for (const ambient::Nation& nation : catalog.nations) scopes.append(qt_text(nation.name));
  QStringList anchors;
  for (const StyleTable& style : style_tables(catalog)) {
    anchors += style.path;
    for (const ambient::PackKey& key : style.anchors) anchors.append(qt_text(key.name));
  }
  const bool other_anchors = std::exchange(anchors_, anchors) != anchors;
  if (scopes != scopes_) {
    scope_ = static_cast<int>(std::max<qsizetype>(scopes.indexOf(scopes_.value(scope_)), 0));
    scopes_ = scopes;
    emit scopesChanged();
    emit filterChanged();
  } else if (other_anchors) {
    list_rows();
  }
}

/// A style that the tuning file itself makes has no default but what that file says.
QString KnobList::default_text(const Row& row) const {
  const QString text = row.text_in(tuning_->defaults());
  return text.isEmpty() ? row.text_in(tuning_->saved()) : text;
}

void KnobList::add_row(Row row) {
  const QString words =
      row.section + ' ' + row.label + ' ' + row.path.join('.') + ' ' + row.meaning;
  const QStringList sought = search_.split(' ', Qt::SkipEmptyParts);
  const auto is_there = [&](const QString& word) {
    return words.contains(word, Qt::CaseInsensitive);
  };
  if (!std::all_of(sought.begin(), sought.end(), is_there)) return;
  row.label.replace('_', ' ');
  row.usual = default_text(row).toDouble();
  rows_.push_back(std::move(row));
}

void KnobList::list_rows() {
  beginResetModel();
  rows_.clear();
  const QString nation = scope_ > 0 ? scopes_.value(scope_) : QString();
  for (const ambient::Knob& knob : ambient::knobs()) {
    if (!nation.isEmpty() && !knob.per_nation) continue;
    const QStringList path = knob_path(knob, nation);
    const std::string variable = variable_name(knob);
    add_row(
        {.path = path,
         .section = qt_text(knob.section),
         .label = path.back(),
         .meaning = qt_text(knob.meaning),
         .unit = qt_text(knob.unit),
         .variable = qEnvironmentVariableIsEmpty(variable.c_str()) ? QString() : qt_text(variable),
         .type = knob.type,
         .min = knob.min,
         .max = knob.max});
  }

  for (const StyleTable& style : style_tables(tuning_->saved().catalog)) {
    if (scope_ > 0 && static_cast<int>(style.nation) != scope_ - 1) continue;
    for (const ambient::PackKey& key : style.anchors) {
      const bool is_color = key.kind == ambient::PackKey::Kind::Color;
      Row row{.path = style.path + QStringList{qt_text(key.name)},
              .section = "Anchors of " + style.path.back(),
              .label = qt_text(key.name),
              .meaning = qt_text(key.meaning),
              .type = is_color ? ambient::KnobType::Color : ambient::KnobType::Number,
              .min = key.min,
              .max = key.max};
      const QString axes = is_color || key.count == 1 ? "" : key.count == 2 ? "xz" : "xyz";
      if (axes.isEmpty()) add_row(row);
      for (const QChar axis : axes) {
        ++row.component;
        row.label = row.path.back() + ' ' + axis;
        add_row(row);
      }
    }
  }
  endResetModel();
}

const KnobList::Row* KnobList::row_at(int row) const {
  return row >= 0 && row < rowCount({}) ? &rows_[static_cast<std::size_t>(row)] : nullptr;
}

void KnobList::setText(int row, const QString& text) {
  const Row* found = row_at(row);
  if (found == nullptr || text == found->text_in(*tuning_->settings())) return;
  bool is_number = false;
  const double number = text.toDouble(&is_number);
  // Anything else goes in as a string, to be read or refused like one in the file.
  QString literal = qt_text(ambient::pack_literal(text.trimmed().toStdString()));
  if (is_number && found->type != ambient::KnobType::Color)
    literal = QString::number(number, 'g', 10);
  if (text == "true" || text == "false") literal = text;
  if (found->component >= 0) {
    QStringList numbers = components_of(literal_at(*tuning_->settings(), found->path));
    numbers[found->component] = literal;
    literal = '[' + numbers.join(", ") + ']';
  }
  tuning_->edit({found->path, literal});
}

void KnobList::setPosition(int row, double position) {
  const Row* found = row_at(row);
  if (found == nullptr) return;
  const double exact = std::lerp(found->min, found->max, std::pow(position, found->slider_power()));
  const double value = found->type == ambient::KnobType::Integer
                           ? std::round(exact)
                           : QString::number(std::round(exact * 1e3) / 1e3, 'g', 3).toDouble();
  setText(row, QString::number(std::clamp(value, found->min, found->max), 'g', 10));
}

void KnobList::restore(int row) {
  const Row* found = row_at(row);
  if (found == nullptr) return;
  // Taking the key out is cleanest, but would move the other axes, or leave the town's value.
  if (found->component < 0) tuning_->edit({found->path, std::nullopt});
  setText(row, default_text(*found));
}

int KnobList::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant KnobList::data(const QModelIndex& index, int role) const {
  const Row* row = row_at(index.row());
  if (row == nullptr) return {};
  const auto text = [&] { return row->text_in(*tuning_->settings()); };
  switch (role) {
    case kSectionRole: {
      const Row* above = row_at(index.row() - 1);
      return above != nullptr && above->section == row->section ? QString() : row->section;
    }
    case kLabelRole:
      return row->label;
    case kMeaningRole:
      return row->meaning;
    case kUnitRole:
      return row->unit;
    case kVariableRole:
      return row->variable;
    case kKindRole:
      if (row->type == ambient::KnobType::Color) return "color";
      return row->type == ambient::KnobType::Flag ? "flag" : "number";
    case kValueRole:
      return text();
    case kPositionRole:
      return std::pow(std::max(0.0, (text().toDouble() - row->min) / (row->max - row->min)),
                      1.0 / row->slider_power());
    case kModifiedRole:
      return text() != default_text(*row);
    default:
      return {};
  }
}

QHash<int, QByteArray> KnobList::roleNames() const {
  return {{kSectionRole, "heading"}, {kLabelRole, "label"},       {kMeaningRole, "meaning"},
          {kUnitRole, "unit"},       {kVariableRole, "variable"}, {kKindRole, "kind"},
          {kValueRole, "value"},     {kPositionRole, "position"}, {kModifiedRole, "modified"}};
}

}  // namespace soi::arena
