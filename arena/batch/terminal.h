#pragma once

// What a batch run prints on standard output.

#include <chrono>
#include <cstdint>
#include <string>

#include "arena/batch/report.h"

namespace soi::arena {

/// One line that is rewritten on a terminal, and a line every few seconds anywhere else.
class Progress {
 public:
  Progress(std::string name, std::int64_t steps, std::int64_t captures);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::int64_t steps_done, std::int64_t captures_done);

 private:
  std::string name_;
  std::int64_t steps_;
  std::int64_t captures_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
};

/// The notes, each check, and where the output is.
void print_summary(const Report& report, const std::string& folder);

}  // namespace soi::arena
