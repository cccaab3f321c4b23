// G12-G14 and the widened G2, G4 and G5, over random streets and random events.

#include "tests/support/output_digest.h"
#include "tests/support/street_town.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

/// Tells a town of alarms, rain, a changed hour and a cut street, each only as its time comes.
class Troubles {
 public:
  Troubles(StreetTown& town, Chance& chance, double seconds) : town_(town) {
    const auto when = [&] {
      return static_cast<double>(chance.between(2.0F, 0.6F * static_cast<float>(seconds)));
    };
    const auto lasting = [&](double since) {
      return since + static_cast<double>(chance.between(3.0F, 40.0F));
    };
    for (int i = 0; i < 2; ++i) {
      const double since = when();
      if (chance.one_in(3)) continue;
      alarms_.push_back({{chance.between(0.0F, town.length), 0.0F},
                         chance.between(6.0F, 40.0F),
                         since,
                         lasting(since)});
    }
    if (const double since = when(); chance.one_in(2)) showers_.push_back({since, lasting(since)});
    if (chance.one_in(2)) hour_changes_ = when();
    hour_ = static_cast<double>(chance.between(0.0F, 24.0F));
    if (chance.one_in(2)) cut_ = when();
    cut_x = chance.between(0.2F, 0.8F) * town.length;
  }

  void tell(Ambient& life, double seconds) {
    const auto pass = [&](const auto& planned, auto& told) {
      told.clear();
      for (auto event : planned) {
        if (event.since > seconds) continue;
        event.until = event.until > seconds ? kForGood : town_.start + event.until;
        event.since += town_.start;
        told.push_back(event);
      }
    };
    pass(alarms_, town_.alarms);
    pass(showers_, town_.showers);
    if (seconds >= hour_changes_)
      town_.frame.day.set(town_.start + std::exchange(hour_changes_, kForGood), hour_);
    if (seconds < cut_ || is_cut) return;
    is_cut = true;
    for (Link& link : town_.links) cut(link);
    life.set_links(town_.links, town_.homes, town_.fields);
  }

  bool is_cut = false;
  float cut_x = 0.0F;

 private:
  void cut(Link& link) const {
    float along = 0.0F;
    for (std::size_t i = 1; i < link.points.size(); ++i) {
      const glm::vec2 from = link.points[i - 1];
      const glm::vec2 to = link.points[i];
      if ((from.x < cut_x) != (to.x < cut_x)) {
        const float crosses = along + glm::distance(from, to) * (cut_x - from.x) / (to.x - from.x);
        link.until = town_.start + cut_;
        link.cut_from = crosses - 0.3F;
        link.cut_to = crosses + 0.3F;
      }
      along += glm::distance(from, to);
    }
  }

  StreetTown& town_;
  std::vector<Alarm> alarms_;
  std::vector<Shower> showers_;
  double hour_changes_ = kForGood;
  double hour_ = 0.0;
  double cut_ = kForGood;
};

double any_hour(Chance& chance) {
  return chance.one_in(5) ? 22.0 : static_cast<double>(chance.between(6.0F, 19.0F));
}

TEST(TownGuaranteeTest, G5G6G12EveryoneComesFromADoorwayAndNobodySnaps) {
  std::size_t arrivals = 0;
  for_seeds(24, [&](Chance& chance) {
    StreetTown town(chance, 14, any_hour(chance));
    Troubles troubles(town, chance, 120.0);
    Ambient life = town.life();
    ActorWatch watch = town.watch();
    for (int step = 0; step < 120 * 30; ++step) {
      troubles.tell(life, step / 30.0);
      ASSERT_TRUE(watch.see(town.show(life, step / 30.0).actors, 1.0 / 30.0)) << step / 30.0;
    }
    arrivals += watch.arrivals;
  });
  EXPECT_GT(arrivals, 1000U);
}

TEST(TownGuaranteeTest, G4AJumpFindsWhatSteppingDoes) {
  std::size_t people = 0;
  for_seeds(40, [&](Chance& chance) {
    StreetTown town(chance, 12, any_hour(chance));
    Troubles troubles(town, chance, 150.0);
    Ambient stepped = town.life();
    Ambient jumped = town.life();
    for (int step = 0; step < 150 * 8; ++step) {
      troubles.tell(stepped, step / 8.0);
      const Output& output = town.show(stepped, step / 8.0);
      if (step % 57 != 56) continue;
      jumped.reset();
      jumped.set_links(town.links, town.homes, town.fields);
      const Output& found = town.show(jumped, step / 8.0);
      ASSERT_TRUE(same_people(output.actors, found.actors, town.catalog)) << step / 8.0;
      people += output.actors.size();
    }
  });
  EXPECT_GT(people, 10000U);
}

TEST(TownGuaranteeTest, G9G13FeetAreOnTheGroundAndNobodyEntersAFootprintButByItsDoor) {
  std::size_t seen = 0;
  for_seeds(30, [&](Chance& chance) {
    StreetTown town(chance, 14, any_hour(chance));
    Troubles troubles(town, chance, 150.0);
    Ambient life = town.life();
    for (int step = 0; step < 150 * 3; ++step) {
      troubles.tell(life, step / 3.0);
      for (const ActorRequest& actor : town.show(life, step / 3.0).actors) {
        const float above = actor.position.y - glm::dot(flattened(actor.position), town.slope);
        ASSERT_GT(above, -1e-3F) << describe(actor, town.catalog);
        if (!is_person(actor)) continue;
        ++seen;
        bool by_a_door = actor.shade > 0.0F;
        for (const Home& home : town.homes) {
          const HomeStyle& style = town.catalog.home_styles[static_cast<std::size_t>(home.style)];
          const glm::vec3 local =
              glm::inverse(glm::mat4(home.transform)) * glm::vec4(actor.position, 1.0F);
          const float out = glm::dot(local - style.door.threshold, style.door.outward);
          const float across = std::abs(local.x - style.door.threshold.x);
          const bool on_treads = std::ranges::any_of(style.door.treads, [&](const Tread& tread) {
            return out > 0.0F && out < tread.reach + 0.25F && across < tread.half_width;
          });
          if (on_treads || (style.door.width > 0.0F && across < 0.3F * style.door.width &&
                            out > -style.door.depth - 0.01F && out < 0.6F)) {
            by_a_door = true;
            continue;
          }
          ASSERT_TRUE(std::abs(local.x) > 0.5F * style.size.x ||
                      std::abs(local.z) > 0.5F * style.size.z)
              << describe(actor, town.catalog) << " is in " << style.name;
        }
        if (!by_a_door) {
          ASSERT_LT(above, 0.06F) << describe(actor, town.catalog);
        }
      }
    }
  });
  EXPECT_GT(seen, 100000U);
}

TEST(TownGuaranteeTest, G13NobodyPassesWhereTheWayIsCut) {
  int turned = 0;
  for_seeds(30, [&](Chance& chance) {
    StreetTown town(chance, 14, 10.0);
    Troubles troubles(town, chance, 60.0);
    Ambient life = town.life();
    std::map<BodyKey, float> sides;
    for (int step = 0; step < 120 * 4; ++step) {
      troubles.tell(life, step / 4.0);
      std::map<BodyKey, float> now;
      for (const ActorRequest& actor : town.show(life, step / 4.0).actors) {
        const bool in_the_street = std::abs(actor.position.z) < StreetTown::kHalfStreet;
        if (!troubles.is_cut || actor.role != Role::Walker || !in_the_street) continue;
        const auto before = sides.find(key_of(actor));
        const float side = actor.position.x - troubles.cut_x;
        // Whoever was on the very spot may get off it either way.
        const float first =
            before != sides.end() && std::abs(before->second) > 1.2F ? before->second : side;
        ASSERT_FALSE(std::abs(first) > 1.2F && first * side < 0.0F)
            << describe(actor, town.catalog);
        now[key_of(actor)] = first;
        turned += before == sides.end() ? 1 : 0;
      }
      sides = std::move(now);
    }
  });
  EXPECT_GT(turned, 200);
}

TEST(TownGuaranteeTest, G14NobodySharesASpotAndWalkersSeldomTouch) {
  double walked = 0.0;
  double touching = 0.0;
  for_seeds(30, [&](Chance& chance) {
    StreetTown town(chance, 24, static_cast<double>(chance.between(7.0F, 19.0F)));
    Ambient life = town.life();
    for (int step = 0; step < 600; ++step) {
      const std::vector<ActorRequest>& actors = town.show(life, step / 2.0).actors;
      for (const ActorRequest& one : actors) {
        if (!is_person(one)) continue;
        bool touches = false;
        for (const ActorRequest& other : actors) {
          if (&one == &other || !is_person(other) ||
              glm::distance(one.position, other.position) >= 0.25F)
            continue;
          touches = true;
          ASSERT_TRUE(town.is_on_the_move(one) || town.is_on_the_move(other))
              << describe(one, town.catalog) << '\n'
              << describe(other, town.catalog);
        }
        walked += town.is_on_the_move(one) ? 1.0 : 0.0;
        touching += town.is_on_the_move(one) && touches ? 1.0 : 0.0;
      }
    }
  });
  EXPECT_GT(walked, 100000.0);
  EXPECT_LT(touching / walked, 0.02);
  RecordProperty("touching", std::to_string(touching / walked));
}

TEST(TownGuaranteeTest, G2UnknownBuildingsSendAndDrawNobodyAndFogHidesEveryone) {
  std::size_t from_memory = 0;
  for_seeds(20, [&](Chance& chance) {
    StreetTown town(chance, 16, 10.0);
    const float third = town.length / 3.0F;
    town.host.fog = [third](glm::vec2 point) {
      return point.x < third          ? Sight::Unseen
             : point.x < 1.5F * third ? Sight::Remembered
                                      : Sight::Visible;
    };
    const auto x_of = [&](EntityId id) {
      return std::ranges::find(town.lots, id, &StreetTown::Lot::id)->transform[3].x;
    };
    Ambient life = town.life();
    for (int step = 0; step < 400; ++step) {
      for (const ActorRequest& actor : town.show(life, step / 2.0).actors) {
        ASSERT_GE(actor.position.x, 1.5F * third) << describe(actor, town.catalog);
        ASSERT_GE(x_of(actor.owner), third) << describe(actor, town.catalog);
        ASSERT_GE(x_of(actor.to != 0 ? actor.to : actor.owner), third)
            << describe(actor, town.catalog);
        from_memory += x_of(actor.owner) < 1.5F * third ? 1U : 0U;
      }
    }
  });
  EXPECT_GT(from_memory, 500U);
}

}  // namespace
}  // namespace soi::test
