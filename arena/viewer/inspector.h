#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "arena/viewer/row_list.h"
#include "arena/viewer/town_frame.h"

namespace soi::arena {

/// Rows of a name, a value and whether all is well.
class FactList : public RowList {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("Its owner fills it.")

 public:
  struct Fact {
    QString name{};
    QString value{};
    bool well = true;
  };

  FactList();
  void assign(const std::vector<Fact>& facts);
};

/// The selected building, as the library described it in the last frame.
class Inspector : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
  Q_PROPERTY(QString subtitle MEMBER subtitle_ NOTIFY changed)
  Q_PROPERTY(QString gagName MEMBER gag_name_ NOTIFY changed)
  /// Who is followed and what they are about. Empty if nobody is.
  Q_PROPERTY(QString following MEMBER following_ NOTIFY changed)
  Q_PROPERTY(bool hasOuting READ has_outing NOTIFY changed)
  Q_PROPERTY(bool hasGag READ has_gag NOTIFY changed)
  Q_PROPERTY(soi::arena::FactList* findings READ findings CONSTANT)
  Q_PROPERTY(soi::arena::FactList* traits READ traits CONSTANT)
  Q_PROPERTY(int trackCount READ track_count NOTIFY changed)

 public:
  void take(const TownReadout& readout);
  /// After take(). `catalog` is the one that the frame was drawn with.
  void follow(const TownReadout& readout, const ambient::Catalog& catalog);
  void clear();

  [[nodiscard]] const std::optional<ambient::ActorRequest>& followed() const { return followed_; }
  /// The guide along which the followed person goes, or null.
  [[nodiscard]] const ambient::Inspection::Guide* route() const;

  [[nodiscard]] const std::optional<game::Building>& building() const { return building_; }
  [[nodiscard]] const ambient::Inspection& inspection() const { return inspection_; }
  [[nodiscard]] const render::View& view() const { return view_; }

  [[nodiscard]] bool has_outing() const { return inspection_.next_outing.has_value(); }
  [[nodiscard]] bool has_gag() const { return inspection_.next_gag.has_value(); }
  [[nodiscard]] FactList* findings() { return &findings_; }
  [[nodiscard]] FactList* traits() { return &traits_; }
  [[nodiscard]] int track_count() const { return static_cast<int>(inspection_.tracks.size()); }

 signals:
  void changed();
  void picked();

 private:
  void describe(const game::RenderSnapshot& snapshot);

  std::optional<game::Building> building_;
  ambient::Inspection inspection_;
  render::View view_;
  std::optional<ambient::ActorRequest> followed_;
  bool sees_followed_ = false;
  QString following_;
  QString title_;
  QString subtitle_;
  QString gag_name_;
  FactList findings_;
  FactList traits_;
};

}  // namespace soi::arena
