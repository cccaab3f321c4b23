#pragma once

#include <stdexcept>

namespace soi::render::gl {

/// OpenGL is missing, too old or out of memory. The message is fit to show to a user.
class GlError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace soi::render::gl
