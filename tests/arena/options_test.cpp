#include "arena/cli/options.h"

#include <gmock/gmock.h>

#include "arena/errors.h"

namespace soi::arena {
namespace {

Options options_with(const QString& flag, const QString& value) {
  return parse_options({"arena_app", flag, value});
}

TEST(OptionsTest, ValuesReadAsPeopleTypeThem) {
  for (const char* hour : {"17.5", "17:30", " 17:30:00", "5:30 PM"}) {
    EXPECT_EQ(options_with("--time", hour).hour, 17.5) << hour;
  }
  for (const char* size : {"640x360", "640 X 360", "640×360"}) {
    EXPECT_EQ(options_with("--size", size).size, glm::ivec2(640, 360)) << size;
  }
  EXPECT_EQ(options_with("--graphics-quality", "Ultra").quality, ambient::Quality::Ultra);
  EXPECT_EQ(options_with("--duration", " +.5 ").duration, 0.5);
}

TEST(OptionsTest, ADecimalCommaGetsAHint) {
  for (const char* flag : {"--time", "--duration", "--fps"}) {
    EXPECT_THAT([&] { options_with(flag, "17,5"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("with a decimal point")));
  }
}

}  // namespace
}  // namespace soi::arena
