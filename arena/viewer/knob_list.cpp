#include "arena/viewer/knob_list.h"

#include <algorithm>
#include <cmath>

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
  const double share = (default_text.toDouble() - min) / (max - min);
  if (share <= 0.0) return max - min > 100.0 ? 5.0 : 1.0;
  return std::max(1.0, std::log(share) / std::log(0.4));
}

KnobList::KnobList(LiveTuning& tuning) : tuning_(&tuning) {
  connect(this, &KnobList::filterChanged, this, &KnobList::list_rows);
  connect(tuning_, &LiveTuning::changed, this, [this] {
    if (!rows_.empty()) emit dataChanged(index(0), index(rowCount({}) - 1));
  });
  list_rows();
}

QStringList KnobList::scopes() const {
  QStringList names{"Whole town"};
  for (const auto& nation : tuning_->defaults().catalog.nations) names.append(qt_text(nation.name));
  return names;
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
  row.default_text = row.text_in(tuning_->defaults());
  rows_.push_back(std::move(row));
}

void KnobList::list_rows() {
  beginResetModel();
  rows_.clear();
  const QString nation = scope_ > 0 ? scopes().value(scope_) : QString();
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

  ambient::Catalog catalog = tuning_->defaults().catalog;
  for (const StyleTable& style : style_tables(catalog)) {
    if (scope_ > 0 && static_cast<int>(style.nation) != scope_ - 1) continue;
    for (const StyleKey& key : style.keys) {
      const bool is_color = key.kind == StyleKey::Kind::Color;
      Row row{.path = {qt_text(style.group), qt_text(style.name), qt_text(key.name)},
              .section = "Anchors of " + qt_text(style.name),
              .label = qt_text(key.name),
              .meaning = qt_text(key.meaning),
              .type = is_color ? ambient::KnobType::Color : ambient::KnobType::Number,
              .min = key.min,
              .max = key.max};
      const QString axes = is_color || key.values.size() == 1 ? ""
                           : key.values.size() == 2           ? "xz"
                                                              : "xyz";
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
  QString literal = toml_string(text.trimmed());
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
  setText(row, found->default_text);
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
      return text() != row->default_text;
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
