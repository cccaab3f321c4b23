#include <vector>

#include "bench/growth.h"
#include "bench/table.h"

int main(int argc, char** argv) {
  // Short repetitions in a shuffled order, so that a busy spell touches both sides of every ratio.
  std::vector<std::string> defaults{"--benchmark_repetitions=15", "--benchmark_min_time=0.1",
                                    "--benchmark_enable_random_interleaving=true"};
  std::vector<char*> arguments{argv[0]};
  for (std::string& argument : defaults) arguments.push_back(argument.data());
  arguments.insert(arguments.end(), argv + 1, argv + argc);
  int count = static_cast<int>(arguments.size());
  soi::bench::register_growth_cases();
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  soi::bench::RatioTable table;
  return benchmark::RunSpecifiedBenchmarks(&table) > 0 ? 0 : 2;
}
