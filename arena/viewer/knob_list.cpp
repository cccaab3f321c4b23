#include "arena/viewer/knob_list.h"

#include <algorithm>
#include <array>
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
  kFoldedRole,
  kOverrideRole,
  kTipRole,
};

/// What artists call things, and what the keys call them.
constexpr std::array<std::pair<const char*, const char*>, 12> kOtherWords{
    {{"color", "colour tint"},
     {"outlet", "chimney vent flue"},
     {"plume", "chimney smoke"},
     {"smoke", "chimney"},
     {"hearth", "chimney fire"},
     {"lamp", "light lantern"},
     {"washing", "laundry"},
     {"line_", "washing laundry"},
     {"cloth", "curtain awning"},
     {"tread", "steps stairs"},
     {"stook", "sheaves haystack"},
     {"gag", "joke"}}};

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
  connect(this, &KnobList::filterChanged, this, [this] {
    toggled_.clear();
    list_rows();
  });
  connect(tuning_, &LiveTuning::changed, this, &KnobList::follow_values);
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

bool KnobList::is_modified(const Row& row) const {
  return row.text_in(*tuning_->settings()) != default_text(row);
}

bool KnobList::is_folded(const QString& section) const {
  const bool is_filtered = changed_only_ || !search_.trimmed().isEmpty();
  return toggled_.contains(section) == is_filtered;
}

bool KnobList::is_sought(const Row& row) const {
  const QString key = row.path.join('.');
  QString words = row.section + ' ' + row.label + ' ' + key + ' ' + row.meaning;
  for (const auto& [ours, theirs] : kOtherWords) {
    if (key.contains(ours)) words += ' ' + QString(theirs);
  }
  const auto is_there = [&](const QString& word) {
    return words.contains(word, Qt::CaseInsensitive);
  };
  return std::ranges::all_of(search_.split(' ', Qt::SkipEmptyParts), is_there) &&
         (!changed_only_ || is_modified(row));
}

QString KnobList::override_note(const Row& row) const {
  if (!row.variable.isEmpty()) return "Held by the variable " + row.variable;
  if (row.knob == nullptr) return {};
  const ambient::Tuning& tuning = tuning_->settings()->tuning;
  const auto value_for = [&](const QString& nation) {
    return qt_text(format_value(*row.knob, tuning.get(*row.knob, nation.toStdString())));
  };
  QStringList notes;
  for (int scope = 1; scope < scopes_.size(); ++scope) {
    if (!tuning.is_overridden(*row.knob, scopes_[scope].toStdString())) continue;
    if (scope == scope_) return "Its own; the whole town has " + value_for({});
    if (scope_ == 0) notes.append(scopes_[scope] + " has " + value_for(scopes_[scope]));
  }
  return notes.join("; ");
}

QString KnobList::tip_of(const Row& row) const {
  const QString takes = row.knob != nullptr ? qt_text(describe_range(*row.knob))
                        : row.type == ambient::KnobType::Color
                            ? QStringLiteral("a colour")
                            : QStringLiteral("a number from %1 to %2").arg(row.min).arg(row.max);
  return row.path.join('.') + '\n' + row.meaning + "\nTakes " + takes +
         ". Default: " + default_text(row) +
         (row.knob != nullptr && row.knob->review ? "\nA review switch." : "");
}

/// Under the filter for changes, a row that is set back stays, since a hand may be on its slider.
void KnobList::follow_values() {
  if (!rows_.empty()) emit dataChanged(index(0), index(rowCount({}) - 1));
  if (!changed_only_) return;
  const auto is_listed = [&](const Row& row) {
    return std::ranges::any_of(matches_, [&](const Row& other) {
      return other.path == row.path && other.component == row.component;
    });
  };
  if (!std::ranges::all_of(matching_rows(), is_listed))
    QMetaObject::invokeMethod(this, &KnobList::list_rows, Qt::QueuedConnection);
}

void KnobList::list_rows() {
  beginResetModel();
  matches_ = matching_rows();
  rows_ = unfolded_rows();
  endResetModel();
}

std::vector<KnobList::Row> KnobList::unfolded_rows() const {
  std::vector<Row> rows;
  for (const Row& row : matches_) {
    if (!rows.empty() && rows.back().section == row.section && is_folded(row.section)) continue;
    rows.push_back(row);
    rows.back().usual = default_text(row).toDouble();
  }
  return rows;
}

void KnobList::toggleGroup(int row) {
  const Row* first = row_at(row);
  if (first == nullptr) return;
  if (!toggled_.remove(first->section)) toggled_.insert(first->section);
  std::vector<Row> rows = unfolded_rows();
  const int more = static_cast<int>(rows.size()) - rowCount({});
  if (more > 0) beginInsertRows({}, row + 1, row + more);
  if (more < 0) beginRemoveRows({}, row + 1, row - more);
  rows_ = std::move(rows);
  if (more > 0) endInsertRows();
  if (more < 0) endRemoveRows();
  emit dataChanged(index(row), index(row));
}

std::vector<KnobList::Row> KnobList::matching_rows() const {
  std::vector<Row> rows;
  const auto add_row = [&](Row row) {
    if (!is_sought(row)) return;
    row.label.replace('_', ' ');
    // A group is in one piece, wherever its rows stand in the table of knobs.
    const auto last = std::find_if(rows.rbegin(), rows.rend(),
                                   [&](const Row& other) { return other.section == row.section; });
    rows.insert(last == rows.rend() ? rows.end() : last.base(), std::move(row));
  };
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
         .max = knob.max,
         .knob = &knob});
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
  return rows;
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
  History* history = tuning_->history();
  if (history != nullptr) history->beginGesture();
  if (found->component < 0) tuning_->edit({found->path, std::nullopt});
  setText(row, default_text(*found));
  if (history != nullptr) history->endGesture();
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
      return is_modified(*row);
    case kFoldedRole:
      return is_folded(row->section);
    case kOverrideRole:
      return override_note(*row);
    case kTipRole:
      return tip_of(*row);
    default:
      return {};
  }
}

QHash<int, QByteArray> KnobList::roleNames() const {
  return {{kSectionRole, "heading"}, {kLabelRole, "label"},         {kMeaningRole, "meaning"},
          {kUnitRole, "unit"},       {kVariableRole, "variable"},   {kKindRole, "kind"},
          {kValueRole, "value"},     {kPositionRole, "position"},   {kModifiedRole, "modified"},
          {kFoldedRole, "folded"},   {kOverrideRole, "overridden"}, {kTipRole, "tip"}};
}

}  // namespace soi::arena
