#pragma once

// The schedules of single buildings, for tests that look at them with no frame in between.

#include "render/ambient/site/people.h"
#include "render/ambient/site/watched.h"
#include "tests/support/ambient_town.h"

namespace soi::test {

inline double ripening_of(const ambient::Field& field) {
  return field.growth < 1.0F ? ambient::kNever : field.ripe_since;
}

inline const ambient::Content& test_content() {
  static const ambient::Content kContent(test_catalog(), {});
  return kContent;
}

inline ambient::Household household_of(ambient::EntityId id,
                                       const ambient::Content& content = test_content()) {
  return {id, content.nations.data(), content.house_kits[0].outings};
}

/// The job of one post, whether or not the field's roster fills it.
struct RolledJob {
  RolledJob(const ambient::Field& field, std::size_t post) {
    const ambient::SiteKit& kit = test_content().kit_of(field);
    const ambient::NationKit& nation = test_content().nations[test_content().nation_of(field)];
    grounds = ambient::Grounds(field.id, field.transform, kit.layout, nation);
    const auto slot = static_cast<std::uint8_t>(post);
    job.roll(&nation.program(kit.posts[post].front()), &nation.program(kit.posts[post].back()),
             ambient::roll_worker(field.id, slot, nation.knobs.farm), grounds, ambient::Host{});
    job.set_ripening(ripening_of(field), grounds, ambient::Host{});
  }

  [[nodiscard]] const ambient::Loop& loop() const { return job.loop_at(0.0); }
  [[nodiscard]] ambient::Beat beat_at(double time) const {
    ambient::Moment moment;
    job.find(time, grounds, moment);
    return moment.beat;
  }
  [[nodiscard]] std::vector<ambient::Beat> beats(double from, double seconds) const {
    std::vector<ambient::Beat> all;
    job.for_each_beat(from, grounds, [&](const ambient::Beat& beat) {
      all.push_back(beat);
      return beat.end < from + seconds - 1e-4;
    });
    return all;
  }
  [[nodiscard]] double round_seconds() const {
    return 2.0 * loop().lane().laps_each_way * loop().lap_seconds();
  }
  /// The beats of one walk out and back.
  [[nodiscard]] std::vector<ambient::Beat> round() const {
    return beats(loop().origin(), round_seconds());
  }

  ambient::Grounds grounds;
  ambient::Job job;
};

}  // namespace soi::test
