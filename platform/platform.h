#pragma once

// Every call that the engine and the Arena make to the operating system, other than through Qt and
// the standard library.

#include <atomic>
#include <string>
#include <vector>

namespace soi::platform {

/// The program's name and arguments in UTF-8, given those of main().
[[nodiscard]] std::vector<std::string> arguments(int argc, const char* const* argv);

/// A null-terminated array of "NAME=value", which the system owns.
[[nodiscard]] const char* const* environment();

/// Whether standard output is a terminal that obeys ANSI escapes. On Windows it turns them on.
[[nodiscard]] bool output_is_terminal();

/// From this call on, Ctrl+C or a request to terminate sets the flag that it returns. A second one
/// ends the program at once.
[[nodiscard]] const std::atomic<bool>& catch_interrupts();

/// Makes a write past a limit on file size fail, as on a full disk, instead of ending the program.
void survive_file_size_limit();

/// A clock for short stretches of work. It counts this thread's processor time where the system
/// measures that finely, and otherwise wall time.
[[nodiscard]] double thread_microseconds();

}  // namespace soi::platform
