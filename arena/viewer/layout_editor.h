#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <optional>
#include <vector>

#include "arena/viewer/lens.h"
#include "arena/viewer/stage.h"

namespace soi::arena {

/// Places, moves, turns and deletes the scenario's buildings and roads.
class LayoutEditor : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  /// Whether the pointer in the view works its tool.
  Q_PROPERTY(bool active MEMBER active_ NOTIFY toolChanged)
  Q_PROPERTY(int tool MEMBER tool_ NOTIFY toolChanged)
  Q_PROPERTY(QString type MEMBER type_ NOTIFY changed)
  Q_PROPERTY(QString nation MEMBER nation_ NOTIFY changed)
  /// One that is not among `styles` leaves the choice to the id.
  Q_PROPERTY(QString style MEMBER style_ NOTIFY changed)
  Q_PROPERTY(QStringList types READ types NOTIFY changed)
  Q_PROPERTY(QStringList nations READ nations NOTIFY changed)
  Q_PROPERTY(QStringList styles READ styles NOTIFY changed)
  Q_PROPERTY(double roadWidth MEMBER road_width_ NOTIFY changed)
  Q_PROPERTY(int roadPoints READ road_points NOTIFY changed)
  /// The chosen building or road, in words. Empty if there is none.
  Q_PROPERTY(QString selection READ selection NOTIFY changed)
  /// Of the chosen building, or -1.
  Q_PROPERTY(int owner READ owner NOTIFY changed)

 public:
  enum Tool : std::uint8_t { Move, Place, Road };
  Q_ENUM(Tool)

  /// What the view shows of the work in hand, on the ground.
  struct Sketch {
    std::vector<glm::vec2> outline{};
    std::vector<glm::vec2> front{};  ///< From the middle of the outline out through its door.
    bool can_turn = false;           ///< By the end of `front`.
    std::vector<glm::vec2> road{};
  };

  /// `stage` outlives this.
  explicit LayoutEditor(Stage& stage);

  [[nodiscard]] bool active() const { return active_; }
  [[nodiscard]] QStringList types() const;
  [[nodiscard]] QStringList nations() const;
  [[nodiscard]] QStringList styles() const;
  [[nodiscard]] int road_points() const { return static_cast<int>(road_.size()); }
  [[nodiscard]] QString selection() const;
  [[nodiscard]] int owner() const;
  [[nodiscard]] Sketch sketch(const Lens& lens) const;

  void select(std::optional<game::EntityId> id);

  void hover(const Lens& lens, QPointF pixel);
  /// Whether there was a building to take hold of.
  bool press(const Lens& lens, QPointF pixel);
  void drag(const Lens& lens, QPointF pixel);
  void release();
  void click(const Lens& lens, QPointF pixel);

  /// The chosen building, or the one about to be placed.
  Q_INVOKABLE void turn(double degrees);
  Q_INVOKABLE void setOwner(int player);
  Q_INVOKABLE void remove();
  Q_INVOKABLE void finishRoad();
  /// Drops a road that is begun, or else goes back to Move. Returns whether there was either.
  Q_INVOKABLE bool cancel();

 signals:
  void changed();
  void toolChanged();
  void chosen(std::optional<soi::game::EntityId> id);
  /// The buildings are about to change, and with them any camera that frames them.
  void editing();

 private:
  struct Grip {
    game::BuildingSpec building{};  ///< Where the pointer has it.
    glm::vec2 offset{0.0F};
    float height = 0.0F;  ///< At which it was taken, above the ground.
    bool turns = false;
  };

  [[nodiscard]] const game::BuildingSpec* spec_of(std::optional<game::EntityId> id) const;
  [[nodiscard]] game::Area new_footprint() const;
  void change(const QString& verb, const game::BuildingSpec& after);
  void place(glm::vec2 point);
  void choose_road(glm::vec2 point);

  Stage* stage_;
  bool active_ = false;
  int tool_ = Move;
  QString type_ = "home";
  QString nation_ = "roman_republic";
  QString style_;
  float new_rotation_ = 0.0F;
  double road_width_ = 3.0;
  std::vector<glm::vec2> road_;
  std::optional<glm::vec2> pointer_;
  std::optional<game::EntityId> selected_;
  std::optional<std::size_t> selected_road_;
  std::optional<Grip> grip_;
};

}  // namespace soi::arena
