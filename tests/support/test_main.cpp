#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Property tests draw the same cases on every run, unless the caller asks for others.
  setenv("RC_PARAMS", "seed=218", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
