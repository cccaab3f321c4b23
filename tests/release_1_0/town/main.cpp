// A town keeps its character. With a file, compares the town to it; without, prints the town.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>

#include "town.h"

namespace town {
namespace {

/// A number with decimals may be off by two in its last place. Anything else must be the same.
bool same_word(const std::string& recorded, const std::string& now) {
  const std::size_t point = recorded.find('.');
  if (point == std::string::npos || now.find('.') == std::string::npos) return recorded == now;
  const double last_place = std::pow(0.1, static_cast<double>(recorded.size() - point - 1));
  return std::abs(std::stod(recorded) - std::stod(now)) < 2.5 * last_place;
}

bool same_line(const std::string& recorded, const std::string& now) {
  using Words = std::istream_iterator<std::string>;
  std::istringstream left(recorded);
  std::istringstream right(now);
  return std::equal(Words(left), Words(), Words(right), Words(), same_word);
}

std::vector<Passage> read_passages(std::istream& file) {
  std::vector<Passage> passages;
  for (std::string line; std::getline(file, line);) {
    if (passages.empty() || !line.starts_with("  ")) passages.emplace_back();
    passages.back().push_back(line.substr(line.starts_with("  ") ? 2 : 0));
  }
  return passages;
}

/// Prints the first difference, if there is one.
bool same_passage(const Passage& recorded, const Passage& now) {
  const auto [left, right] =
      std::mismatch(recorded.begin(), recorded.end(), now.begin(), now.end(), same_line);
  if (left == recorded.end() && right == now.end()) return true;
  std::cerr << recorded.front() << "\n  1.0: " << (left == recorded.end() ? "nothing more" : *left)
            << "\n  now: " << (right == now.end() ? "nothing more" : *right) << '\n';
  return false;
}

int compare(const char* path, const std::vector<Passage>& now) {
  std::ifstream file(path);
  const std::vector<Passage> recorded = read_passages(file);
  if (recorded.size() != now.size()) {
    std::cerr << path << ": read " << recorded.size() << " buildings, not " << now.size() << '\n';
    return EXIT_FAILURE;
  }
  int changed = 0;
  for (std::size_t i = 0; i < now.size(); ++i) changed += same_passage(recorded[i], now[i]) ? 0 : 1;
  std::cout << changed << " of " << now.size() << " buildings have changed since release 1.0\n";
  return changed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace town

int main(int argc, char** argv) {
  std::vector<town::Passage> passages;
  for (const town::Town& each : town::make_towns()) {
    for (const auto describe : {town::describe_houses, town::describe_fields}) {
      for (const town::Passage& passage : describe(each)) passages.push_back(passage);
    }
  }
  if (argc > 1) return town::compare(argv[1], passages);
  for (const town::Passage& passage : passages) {
    for (std::size_t i = 0; i < passage.size(); ++i)
      std::cout << (i > 0 ? "  " : "") << passage[i] << '\n';
  }
  return EXIT_SUCCESS;
}
