#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "arena/viewer/live_tuning.h"
#include "arena/viewer/row_list.h"
#include "soi/ambient/pack_editing.h"

namespace soi::arena {

/// One routine, as steps and keys. Its changes are edits of the tuning file, whatever pack the
/// routine came from.
class RoutineEditor : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  /// The kind of building whose routines are listed.
  Q_PROPERTY(QString site MEMBER site_ NOTIFY listed)
  Q_PROPERTY(QStringList names MEMBER names_ NOTIFY listed)
  /// Whether a pack under the tuning file has the routine.
  Q_PROPERTY(bool inherited MEMBER inherited_ NOTIFY listed)
  Q_PROPERTY(QString name MEMBER name_ NOTIFY chosen)
  /// Whether `steps` are the second person's.
  Q_PROPERTY(bool companion MEMBER companion_ NOTIFY chosen)
  /// The step whose keys are `stepKeys`, or -1.
  Q_PROPERTY(int openStep MEMBER open_step_ NOTIFY chosen)
  /// verb, target, seconds and more.
  Q_PROPERTY(soi::arena::RowList* steps READ steps CONSTANT)
  /// key, value, meaning and listed.
  Q_PROPERTY(soi::arena::RowList* keys READ keys CONSTANT)
  Q_PROPERTY(soi::arena::RowList* stepKeys READ step_keys CONSTANT)

 public:
  /// `tuning` outlives this.
  explicit RoutineEditor(LiveTuning& tuning);

  [[nodiscard]] RowList* steps() { return &steps_; }
  [[nodiscard]] RowList* keys() { return &keys_; }
  [[nodiscard]] RowList* step_keys() { return &step_keys_; }
  /// Null if none is chosen. It holds until the tuning changes.
  [[nodiscard]] const ambient::Routine* routine() const;

  void show_site(const QString& site);

  /// What a key of the routine or of a step may be set to. Empty for one that is typed.
  Q_INVOKABLE QStringList optionsFor(const QString& key) const;

  Q_INVOKABLE bool create(const QString& typed_name);
  /// Takes the routine out of the tuning file.
  Q_INVOKABLE void remove();
  Q_INVOKABLE void setKey(const QString& key, const QString& text);
  Q_INVOKABLE void addSpot();

  Q_INVOKABLE void addStep(const QString& verb);
  Q_INVOKABLE void setVerb(int step, const QString& verb);
  Q_INVOKABLE void setStepKey(int step, const QString& key, const QString& text);
  Q_INVOKABLE void moveStep(int step, int by);
  Q_INVOKABLE void removeStep(int step);

 signals:
  void listed();
  void chosen();
  void failed(const QString& message);

 private:
  using Items = std::vector<ambient::ListItem>;

  void refresh();
  void list_keys(const ambient::Routine* shown);
  void list_steps();
  [[nodiscard]] QStringList path_of(const QString& key) const { return {"routine", name_, key}; }
  [[nodiscard]] QString part() const { return companion_ ? "companion" : "steps"; }
  [[nodiscard]] ambient::ListLiteral step_list() const;
  [[nodiscard]] QStringList places() const;
  [[nodiscard]] std::string new_step(const QString& verb) const;
  /// Does nothing if there is no such step. -1 is for a change that needs none.
  void change_steps(const QString& what, int step,
                    const std::function<void(Items&, Items::iterator)>& change);

  LiveTuning* tuning_;
  QString site_ = "home";
  QStringList names_;
  QString name_;
  bool inherited_ = false;
  bool companion_ = false;
  int open_step_ = -1;
  RowList steps_{{"verb", "target", "seconds", "more"}};
  RowList keys_{{"key", "value", "meaning", "listed"}};
  RowList step_keys_{{"key", "value", "meaning", "listed"}};
};

}  // namespace soi::arena
