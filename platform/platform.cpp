#include "platform/platform.h"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>

#ifdef _WIN32
#include <windows.h>
// It must follow windows.h.
#include <shellapi.h>
#else
#include <unistd.h>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.
#endif

namespace soi::platform {

const std::atomic<bool>& catch_interrupts() {
  static constinit std::atomic<bool> requested{false};
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int caught) {
      requested = true;
      std::signal(caught, SIG_DFL);
    });
  }
  return requested;
}

#ifdef _WIN32

// Those of main() are in the system's code page, which lacks most letters.
std::vector<std::string> arguments(int /*argc*/, const char* const* /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> texts;
  for (int i = 0; i < count; ++i) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, nullptr, 0, nullptr, nullptr);
    std::string& text = texts.emplace_back(static_cast<std::size_t>(size), '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text.data(), size, nullptr, nullptr);
    text.pop_back();
  }
  LocalFree(static_cast<void*>(wide));
  return texts;
}

const char* const* environment() {
  return _environ;
}

bool output_is_terminal() {
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(output, &mode) != 0 &&
         SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void survive_file_size_limit() {}  // Windows has no signal for it.

double thread_microseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::micro>(now).count();
}

#else

std::vector<std::string> arguments(int argc, const char* const* argv) {
  return {argv, argv + argc};
}

const char* const* environment() {
  return environ;
}

bool output_is_terminal() {
  return isatty(STDOUT_FILENO) != 0;
}

void survive_file_size_limit() {
  std::signal(SIGXFSZ, SIG_IGN);
}

double thread_microseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

#endif

}  // namespace soi::platform
