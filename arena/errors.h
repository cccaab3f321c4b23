#pragma once

#include <stdexcept>

namespace soi::arena {

inline constexpr int kExitPassed = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitBadInput = 2;

/// A bad argument or file. Its message, in UTF-8, names the file, the place in it and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Drawing or writing failed, although the input was good.
class RunError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace soi::arena
