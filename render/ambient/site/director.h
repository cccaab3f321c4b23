#pragma once

#include <memory>
#include <span>

#include "render/ambient/site/fixture_planner.h"
#include "render/ambient/site/people_planner.h"
#include "render/ambient/site/room.h"
#include "render/ambient/town/walkers.h"

namespace soi::ambient::detail {

/// What stands behind an Ambient: the frame's scan of buildings of every kind, and their
/// submission.
class Director {
 public:
  /// `frame` belongs to the Ambient, outlives this, and always holds the latest frame.
  explicit Director(FrameContext& frame)
      : frame_(&frame), fixtures_(frame), walkers_(frame), people_(frame, walkers_.town()) {
    frame.store = &store_;
  }

  void configure(const Catalog& catalog, const Tuning& tuning);
  void set_links(std::span<const Link> links, std::span<const Home> homes,
                 std::span<const Field> fields) {
    walkers_.set_links(links, homes, fields);
  }
  void declare(const Capacity& capacity);
  [[nodiscard]] Capacity capacity_needed() const { return gauge_.needed(store_); }

  /// The buildings are in `space`.
  void begin_frame(std::span<const Home> homes, std::span<const Field> fields,
                   const HostSpace& space);
  void submit_house(EntityId id);
  void submit_field(EntityId id);
  void submit_all();
  void end_frame();

  /// Asks for the first gag that the building has.
  void play_gag(EntityId id, bool on_a_field);
  [[nodiscard]] Inspection inspect(const Home& home, const Host& host, double seconds) const;
  [[nodiscard]] Inspection inspect(const Field& field, const Host& host, double seconds) const;
  [[nodiscard]] const Content& content() const { return *content_; }

 private:
  void renew(WatchedHouse& house) const;
  void renew(WatchedField& field) const;
  template <class Watched>
  void renew_people(Watched& building) const;
  template <class Watched>
  void plan(Watched& building, float limit);
  void reserve(const Capacity& capacity);
  void submit(WatchedHouse& house);
  void submit(WatchedField& field);

  /// A copy of what is kept for the building, or else what would be. `gate` is why it is not shown.
  template <class List, class Building>
  [[nodiscard]] std::optional<typename List::Entry> subject(const List& list,
                                                            const Building& building,
                                                            std::span<const StyleBounds> bounds,
                                                            float limit, const Host& host,
                                                            Reason& gate) const;

  Store store_;  ///< It comes first, so that it is the last to go.
  const FrameContext* frame_;
  std::unique_ptr<const Content> content_;
  HouseWatchlist houses_{&store_};
  FieldWatchlist fields_{&store_};
  FixturePlanner fixtures_;
  Walkers walkers_;
  PeoplePlanner people_;
  std::optional<Capacity> declared_;
  ViewCount in_view_;
  CapacityGauge gauge_;
};

}  // namespace soi::ambient::detail
