#include "arena/viewer/routine_editor.h"

#include <QRegularExpression>
#include <algorithm>
#include <glm/geometric.hpp>

#include "arena/tuning/tuning_text.h"
#include "arena/viewer/routine_text.h"
#include "render/entity/nations.h"
#include "soi/ambient/rigs.h"

namespace soi::arena {
namespace {

const QStringList& step_verbs() {
  static const QStringList kVerbs{"go", "play", "hold", "drop", "face", "fly", "effect"};
  return kVerbs;
}

template <class Entries, class Keep>
QStringList names_where(const Entries& entries, Keep keep) {
  QStringList names;
  for (const auto& entry : entries) {
    if (keep(entry)) names.append(qt_text(entry.name));
  }
  names.sort();
  return names;
}

}  // namespace

RoutineEditor::RoutineEditor(LiveTuning& tuning) : tuning_(&tuning) {
  connect(tuning_, &LiveTuning::changed, this, &RoutineEditor::refresh);
  connect(this, &RoutineEditor::chosen, this, &RoutineEditor::refresh);
  refresh();
}

const ambient::Routine* RoutineEditor::routine() const {
  const ambient::Catalog& catalog = tuning_->settings()->catalog;
  const auto id = catalog.find_routine(name_.toStdString());
  return id ? &catalog.routines[static_cast<std::size_t>(*id)] : nullptr;
}

void RoutineEditor::show_site(const QString& site) {
  if (std::exchange(site_, site) == site) return;
  if (routine() != nullptr && qt_text(routine()->at) != site) name_.clear();
  emit chosen();
}

void RoutineEditor::refresh() {
  names_ = names_where(tuning_->settings()->catalog.routines,
                       [&](const ambient::Routine& one) { return qt_text(one.at) == site_; });
  if (routine() != nullptr && !names_.contains(name_)) names_.append(name_);
  inherited_ = tuning_->defaults().catalog.find_routine(name_.toStdString()).has_value();
  list_keys(routine());
  list_steps();
  emit listed();
}

void RoutineEditor::list_keys(const ambient::Routine* shown) {
  std::vector<QVariantList> rows;
  for (const ambient::PackKey& key :
       shown != nullptr ? routine_keys(*shown) : std::vector<ambient::PackKey>()) {
    const QString name = qt_text(key.name);
    if (name == "steps" || name == "companion" || name == "spots") continue;
    rows.push_back({name, shown_value(name, qt_text(key.literal)), qt_text(key.meaning),
                    !optionsFor(name).isEmpty()});
  }
  keys_.assign(rows);
}

void RoutineEditor::list_steps() {
  static const std::vector<ambient::PackKey> kKeys = ambient::table_keys("step");
  std::vector<QVariantList> steps;
  std::vector<QVariantList> open;
  for (const ambient::ListItem& item : step_list().items) {
    const auto value_of = [&](const QString& key) {
      return shown_value(key, step_literal(item.literal, key));
    };
    const auto given = std::ranges::find_if(
        step_verbs(), [&](const QString& key) { return !value_of(key).isEmpty(); });
    const QString verb = given == step_verbs().end() ? "play" : *given;
    QStringList more;
    for (const ambient::PackKey& key : kKeys) {
      const QString name = qt_text(key.name);
      if (name == verb || name == "seconds") continue;
      const QString value = value_of(name);
      if (!value.isEmpty()) more.append(name + ' ' + value);
      if (static_cast<int>(steps.size()) == open_step_)
        open.push_back({name, value, qt_text(key.meaning), !optionsFor(name).isEmpty()});
    }
    steps.push_back({verb, value_of(verb), value_of("seconds"), more.join(", ")});
  }
  steps_.assign(steps);
  step_keys_.assign(open);
}

ambient::ListLiteral RoutineEditor::step_list() const {
  if (routine() == nullptr) return {};
  if (const auto own = tuning_->written(path_of(part())))
    return ambient::split_list(own->toStdString());
  const std::vector<ambient::PackKey> keys = routine_keys(*routine());
  return ambient::split_list(
      std::ranges::find(keys, part().toStdString(), &ambient::PackKey::name)->literal);
}

/// The spots, and then those of the library's own places that this routine may name.
QStringList RoutineEditor::places() const {
  const ambient::Routine* own = routine();
  if (own == nullptr) return {};
  QStringList names;
  const auto add = [&](const std::vector<ambient::Spot>& spots) {
    for (const ambient::Spot& spot : spots) {
      const QString name = qt_text(spot.name).remove(QRegularExpression("_[0-9]+$"));
      if (!name.startsWith("wares_") && !name.endsWith("_via")) names.append(name);
    }
  };
  add(own->spots);
  const ambient::Catalog& catalog = tuning_->settings()->catalog;
  for (const ambient::HomeStyle& style : catalog.home_styles) {
    if (style.site == own->at) add(style.spots);
  }
  for (const ambient::FieldStyle& style : catalog.field_styles) {
    if (own->at == "farm") add(style.spots);
  }
  if (own->when == ambient::Trigger::Visit) {
    names += {"entrance", "inside"};
  } else {
    names = QStringList{"street", "frontage", "ahead", "step", "door", "threshold"} + names;
  }
  if (!own->companion.empty()) names += {"meeting", "partner"};
  if (own->at == "farm") names += "stook";
  if (!own->posts.empty()) names += {"lane", "row_end", "crop", "work"};
  names.removeDuplicates();
  return names;
}

QStringList RoutineEditor::optionsFor(const QString& key) const {
  const ambient::Catalog& catalog = tuning_->settings()->catalog;
  const auto any = [](const auto&) { return true; };
  const std::string body = routine() == nullptr ? ""
                           : companion_         ? routine()->companion_body
                                                : routine()->body;
  const ambient::Rig* rig =
      rig_of({.body = catalog.find_body(body).value_or(ambient::kNationsBody)}, catalog);
  const auto clips = [&](bool gaits) {
    return names_where(catalog.clips, [&](const ambient::ClipInfo& clip) {
      return (clip.kind == ambient::ClipKind::Gait) == gaits &&
             (rig == nullptr ||
              clip_played(catalog.find_clip(clip.name).value_or(ambient::Clip::Idle), *rig,
                          catalog));
    });
  };
  if (key == "verb") return step_verbs();
  if (key == "go" || key == "face" || key == "fly" || key == "den") return places();
  if (key == "play" || key == "then" || key == "ripe_play") return clips(false);
  if (key == "gait") return clips(true);
  if (key == "hold" || key == "drop" || key == "ripe_hold") return names_where(catalog.props, any);
  if (key == "pool") return names_where(catalog.pools, any);
  if (key == "body" || key == "companion_body") return names_where(catalog.bodies, any);
  if (key == "effect") return {"broth", "dust"};
  QStringList words;
  if (key == "at" || key == "from") {
    words = QStringList{"home", "farm"};
    for (const ambient::HomeStyle& style : catalog.home_styles) words.append(qt_text(style.site));
    words.removeDuplicates();
    return words;
  }
  static const std::vector<ambient::PackKey> kKeys = ambient::table_keys("routine");
  const auto known = std::ranges::find(kKeys, key.toStdString(), &ambient::PackKey::name);
  const QString takes = known == kKeys.end() ? QString() : qt_text(known->takes);
  if (!takes.startsWith('"') && takes != "true or false") return {};
  return takes.split(QRegularExpression(R"(,? or |, |")"), Qt::SkipEmptyParts);
}

bool RoutineEditor::create(const QString& typed_name) {
  const QString name = typed_name.simplified().toLower().replace(' ', '_');
  if (name.isEmpty() || tuning_->settings()->catalog.find_routine(name.toStdString())) {
    emit failed(name.isEmpty() ? "Type a name for the activity first."
                               : "There is a routine " + name + " already.");
    return false;
  }
  const ambient::ListLiteral steps{
      .items = {{R"({ go = "street" })"}, {R"({ play = "look_around", seconds = 4 })"}}};
  if (!tuning_->edit(
          "new routine " + name,
          {{{"routine", name, "at"}, qt_text(ambient::pack_literal(site_.toStdString()))},
           {{"routine", name, "steps"}, qt_text(ambient::pack_literal(steps))}})) {
    return false;
  }
  name_ = name;
  companion_ = false;
  open_step_ = -1;
  emit chosen();
  return true;
}

void RoutineEditor::remove() {
  if (routine() == nullptr) return;
  std::vector<TuningEdit> edits;
  for (const ambient::Spot& spot : routine()->spots)
    edits.push_back({path_of("spots") << qt_text(spot.name)});
  for (const ambient::PackKey& key : routine_keys(*routine())) {
    if (key.name != "spots") edits.push_back({path_of(qt_text(key.name))});
  }
  tuning_->edit((inherited_ ? "restore " : "delete ") + name_, edits);
}

void RoutineEditor::setKey(const QString& key, const QString& text) {
  if (routine() == nullptr) return;
  const auto literal_among = [&](const std::vector<ambient::PackKey>& keys) {
    const auto found = std::ranges::find(keys, key.toStdString(), &ambient::PackKey::name);
    return found == keys.end() ? QString() : qt_text(found->literal);
  };
  if (text == shown_value(key, literal_among(routine_keys(*routine())))) return;
  std::optional<QString> literal = typed_literal(key, text);
  // To take the key out would only bring back what the pack below has.
  if (!literal && inherited_) literal = literal_among(ambient::table_keys("routine"));
  tuning_->edit(name_ + ' ' + key, {{path_of(key), literal}});
}

void RoutineEditor::addSpot() {
  const ambient::Routine* own = routine();
  if (own == nullptr) return;
  const ambient::Catalog& catalog = tuning_->settings()->catalog;
  const float aside = 0.8F * static_cast<float>(own->spots.size() % 4 + 1);
  glm::vec3 point{0.0F};
  if (const auto site = catalog.find_site(own->at)) {
    constexpr float kClearOfSteps = 2.0F;
    const ambient::Doorway& door = catalog.home_styles[static_cast<std::size_t>(*site)].door;
    const glm::vec3 out = glm::normalize(glm::vec3(door.outward.x, 0.0F, door.outward.z));
    const glm::vec3 scale =
        render::world_scale(catalog.home_styles[static_cast<std::size_t>(*site)]);
    point = door.threshold + (out * kClearOfSteps + glm::vec3(out.z, 0.0F, -out.x) * aside) / scale;
  } else if (!catalog.field_styles.empty()) {
    point = {catalog.field_styles[0].gate.x, 0.0F, catalog.field_styles[0].gate.y + aside};
  }
  // Letters, since a number would make it a seat.
  QString name = "place_a";
  while (places().contains(name))
    name = name.endsWith('z') ? name + 'a' : name.chopped(1) + QChar(name.back().unicode() + 1);
  tuning_->edit("add the spot " + name,
                {{path_of("spots") << name,
                  QStringLiteral("[%1, 0, %2]").arg(point.x, 0, 'f', 2).arg(point.z, 0, 'f', 2)}});
}

std::string RoutineEditor::new_step(const QString& verb) const {
  const QString target = verb == "play"                     ? "idle"
                         : verb == "hold" || verb == "drop" ? "bowl"
                                                            : optionsFor(verb).value(0);
  const bool is_timed =
      verb == "play" || (verb == "go" && routine()->when == ambient::Trigger::Gag);
  return "{ " + verb.toStdString() + " = " + ambient::pack_literal(target.toStdString()) +
         (is_timed ? ", seconds = 3 }" : " }");
}

void RoutineEditor::change_steps(const QString& what, int step,
                                 const std::function<void(Items&, Items::iterator)>& change) {
  ambient::ListLiteral list = step_list();
  if (routine() == nullptr || step >= static_cast<int>(list.items.size())) return;
  const std::string before = pack_literal(list);
  change(list.items, step < 0 ? list.items.end() : list.items.begin() + step);
  if (pack_literal(list) != before)
    tuning_->edit(what + " of " + name_, {{path_of(part()), qt_text(pack_literal(list))}});
}

void RoutineEditor::addStep(const QString& verb) {
  change_steps("add a step", -1, [&](Items& items, Items::iterator end) {
    const bool keeps_last = routine()->when == ambient::Trigger::Gag && !items.empty();
    items.insert(keeps_last ? end - 1 : end, {new_step(verb)});
  });
}

void RoutineEditor::setVerb(int step, const QString& verb) {
  if (step < 0 || steps_.index(step, 0).data(Qt::UserRole) == verb) return;
  change_steps("change a step", step,
               [&](Items&, Items::iterator item) { item->literal = new_step(verb); });
}

void RoutineEditor::setStepKey(int step, const QString& key, const QString& text) {
  if (step < 0) return;
  change_steps("change a step", step, [&](Items&, Items::iterator item) {
    if (text != shown_value(key, step_literal(item->literal, key)))
      item->literal = with_step_key(item->literal, key, typed_literal(key, text));
  });
}

void RoutineEditor::moveStep(int step, int by) {
  if (std::min(step, step + by) < 0 || step + by >= steps_.rowCount()) return;
  change_steps("move a step", step,
               [&](Items&, Items::iterator item) { std::iter_swap(item, item + by); });
}

void RoutineEditor::removeStep(int step) {
  if (step < 0) return;
  change_steps("delete a step", step,
               [](Items& items, Items::iterator item) { items.erase(item); });
}

}  // namespace soi::arena
