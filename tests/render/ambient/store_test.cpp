#include "render/ambient/core/store.h"

#include <algorithm>

#include "tests/support/chance.h"
#include "tests/support/heap_meter.h"

namespace soi::ambient {
namespace {

TEST(StoreTest, BlocksOfAnySizeKeepWhatIsInThemThroughChurn) {
  test::for_seeds(10, [](test::Chance& chance) {
    Store store;
    std::array<KeptVector<std::uint8_t>, 200> blocks{};
    for (int round = 0; round < 3000; ++round) {
      const auto place = static_cast<std::uint8_t>(chance.bits() % blocks.size());
      KeptVector<std::uint8_t>& block = blocks[place];
      ASSERT_EQ(std::ranges::count(block, place), std::ssize(block));
      make_exactly(block, chance.bits() % (chance.one_in(20) ? 9000 : 300), &store);
      ASSERT_EQ(reinterpret_cast<std::uintptr_t>(block.data()) % alignof(double), 0U);
      std::ranges::fill(block, place);
    }
  });
}

TEST(StoreTest, WhatIsReservedOrGivenBackCostsNoAllocation) {
  using Record = std::array<double, 40>;
  Store store;
  std::array<Kept<Record>, 100> records{};
  store.reserve(records.size() * Store::cost_of(sizeof(Record)));
  const std::int64_t before = test::heap_use().allocations;
  for (int round = 0; round < 5; ++round) {
    for (Kept<Record>& record : records) record.emplace(&store);
  }
  EXPECT_EQ(test::heap_use().allocations, before);
  EXPECT_EQ(store.used(), records.size() * Store::cost_of(sizeof(Record)));
}

TEST(StoreTest, ACopyOutlivesTheStore) {
  Kept<int> copy;
  {
    Store store;
    Kept<int> original;
    original.emplace(&store, 7);
    copy = original;
    *original = 8;
  }
  EXPECT_EQ(*copy, 7);
}

}  // namespace
}  // namespace soi::ambient
