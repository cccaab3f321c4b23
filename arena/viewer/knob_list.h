#pragma once

#include <QtQml/qqmlregistration.h>

#include <QAbstractListModel>
#include <QSet>
#include <vector>

#include "arena/viewer/live_tuning.h"

namespace soi::arena {

/// The tuning panel's rows: every knob, then every number and colour of every style. A folded
/// group keeps only its first row, to carry its heading.
class KnobList : public QAbstractListModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QString search MEMBER search_ NOTIFY filterChanged)
  /// The whole town, then each nation.
  Q_PROPERTY(QStringList scopes MEMBER scopes_ NOTIFY scopesChanged)
  Q_PROPERTY(int scope MEMBER scope_ NOTIFY filterChanged)
  Q_PROPERTY(bool changedOnly MEMBER changed_only_ NOTIFY filterChanged)

 public:
  explicit KnobList(LiveTuning& tuning);

  Q_INVOKABLE void setText(int row, const QString& text);
  Q_INVOKABLE void setPosition(int row, double position);
  Q_INVOKABLE void restore(int row);
  /// Folds or unfolds the group that begins at this row.
  Q_INVOKABLE void toggleGroup(int row);

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

 signals:
  void filterChanged();
  void scopesChanged();

 private:
  struct Row {
    QStringList path{};
    int component = -1;  ///< Its place in a list of numbers, if it is in one.
    QString section{};
    QString label{};
    QString meaning{};
    QString unit{};
    QString variable{};  ///< The SOI_* variable that is set for it, which the panel cannot beat.
    ambient::KnobType type = ambient::KnobType::Number;
    double min = 0.0;
    double max = 1.0;
    const ambient::Knob* knob = nullptr;
    double usual = 0.0;  ///< Its default when it was listed, which shapes its slider.

    [[nodiscard]] QString text_in(const Settings& settings) const;
    [[nodiscard]] double slider_power() const;
  };

  void follow_styles();
  void list_rows();
  [[nodiscard]] QString default_text(const Row& row) const;
  [[nodiscard]] bool is_modified(const Row& row) const;
  [[nodiscard]] bool is_folded(const QString& section) const;
  [[nodiscard]] bool is_sought(const Row& row) const;
  [[nodiscard]] QString override_note(const Row& row) const;
  [[nodiscard]] QString tip_of(const Row& row) const;
  [[nodiscard]] std::vector<Row> matching_rows() const;
  [[nodiscard]] std::vector<Row> unfolded_rows() const;
  void follow_values();
  [[nodiscard]] const Row* row_at(int row) const;

  LiveTuning* tuning_;
  QString search_;
  QStringList scopes_;
  QStringList anchors_;
  int scope_ = 0;
  bool changed_only_ = false;
  QSet<QString> toggled_;  ///< Groups begin folded, or under a filter unfolded.
  std::vector<Row> matches_;
  std::vector<Row> rows_;
};

}  // namespace soi::arena
