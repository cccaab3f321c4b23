#include <gtest/gtest.h>

#include "arena/batch/contact_sheet.h"
#include "arena/batch/report.h"

namespace soi::arena {
namespace {

TEST(TimingsTest, PercentilesAreSamples) {
  Timings timings;
  EXPECT_EQ(timings.percentile(0.5), 0.0);
  for (int value = 100; value > 0; --value) timings.add(value);
  EXPECT_EQ(timings.percentile(0.5), 50.0);
  EXPECT_EQ(timings.percentile(0.95), 95.0);
}

TEST(ContactSheetTest, ItStaysSmallForAnyNumberAndSizeOfCaptures) {
  for (const QSize size : {QSize(8192, 8192), QSize(1, 8192), QSize(1280, 720)}) {
    for (const std::int64_t captures : {1, 23, 100'000}) {
      const ContactSheet sheet(captures, size);
      EXPECT_EQ(sheet.tiles(), std::min<std::int64_t>(captures, ContactSheet::kMostTiles));
      EXPECT_FALSE(sheet.picture().isNull());
      EXPECT_LE(std::max(sheet.picture().width(), sheet.picture().height()),
                ContactSheet::kLongestSide);
    }
  }
}

}  // namespace
}  // namespace soi::arena
