#include "tests/support/output_digest.h"

#include <gtest/gtest.h>

namespace soi::ambient {
namespace {

/// Checks that each number inside `member`, which is part of `out`, moves the digest by itself.
template <class Member>
void expect_digested(const Output& out, Member& member) {
  if constexpr (requires { member.begin(); }) {
    for (auto& item : member) expect_digested(out, item);
  } else if constexpr (std::is_class_v<Member>) {
    for (int i = 0; i < Member::length(); ++i) expect_digested(out, member[i]);
  } else {
    const std::uint64_t before = test::digest_of(out);
    const Member kept = member;
    if constexpr (std::is_floating_point_v<Member>) {
      member += 0.002F;
    } else {
      member = static_cast<Member>(kept == Member{} ? 1 : 0);
    }
    EXPECT_NE(test::digest_of(out), before);
    member = kept;
  }
}

template <class... Members>
void expect_all_digested(const Output& out, const char* type, Members&... members) {
  int place = 0;
  const auto expect = [&](auto& member) {
    SCOPED_TRACE(testing::Message() << "member " << ++place << " of " << type);
    expect_digested(out, member);
  };
  (expect(members), ...);
}

// The bindings stop compiling when a struct gains a member: add it to the digest, and then here.
TEST(OutputDigestTest, EveryMemberOfEveryListMovesIt) {
  Output out;
  auto& [plumes, lamps, lights, decals, dressings, stooks, actors, spill, nap, stats, loose_props,
         flames, puffs, to_host] = out;
  {
    auto& [a, b, c, d, e, f, g, h, i, j, k] = plumes.emplace_back();
    expect_all_digested(out, "Plume", a, b, c, d, e, f, g, h, i, j, k);
  }
  {
    auto& [a, b, c, d, e, f] = lamps.emplace_back();
    expect_all_digested(out, "Lamp", a, b, c, d, e, f);
  }
  {
    auto& [a, b, c, d, e, f] = lights.emplace_back();
    expect_all_digested(out, "Light", a, b, c, d, e, f);
  }
  {
    auto& [a, b, c, d, e, f, g] = decals.emplace_back();
    expect_all_digested(out, "Decal", a, b, c, d, e, f, g);
  }
  {
    auto& [a, b, c, d, e, f, g, washing, h, i, j, count, k, l, m, n] = dressings.emplace_back();
    count = kMaxWashingPieces;
    expect_all_digested(out, "Dressing", a, b, c, d, e, f, g, h, i, j, count, k, l, m, n);
    for (auto& [along, width, drop, swing, color] : washing) {
      expect_all_digested(out, "WashingPiece", along, width, drop, swing, color);
    }
  }
  {
    auto& [a, b, c, d, e, f, g] = stooks.emplace_back();
    expect_all_digested(out, "Stook", a, b, c, d, e, f, g);
  }
  for (std::vector<ActorRequest>* list : {&actors, &loose_props}) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v] = list->emplace_back();
    expect_all_digested(out, "ActorRequest", a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r,
                        s, t, u, v);
  }
  {
    auto& [a, b, c, d, e, f] = flames.emplace_back();
    expect_all_digested(out, "Flame", a, b, c, d, e, f);
  }
  {
    auto& [a, b, c, d] = puffs.emplace_back();
    expect_all_digested(out, "Puff", a, b, c, d);
  }
  expect_all_digested(out, "the budgets' counts", stats.plumes_over_budget,
                      stats.lights_over_budget, stats.residents_over_budget,
                      stats.workers_over_budget, stats.townsfolk_over_budget);
  for (std::optional<EntityId>* slot : {&spill, &nap}) {
    const std::uint64_t vacant = test::digest_of(out);
    EntityId& holder = slot->emplace(0);
    EXPECT_NE(test::digest_of(out), vacant) << "0 is an id like any other";
    expect_digested(out, holder);
  }
}

}  // namespace
}  // namespace soi::ambient
