#include "bench/table.h"

#include <cmath>
#include <cstdio>

#include "bench/growth.h"

namespace soi::bench {
namespace {

constexpr double kNoTarget = INFINITY;

std::string figure(double value, const char* unit) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), std::abs(value) < 100.0 ? "%.3g%s" : "%.0f%s", value,
                unit);
  return text.data();
}

void row(const char* measure, double value, double target, const std::string& detail = {}) {
  if (std::isnan(value)) return;
  const char* verdict = target == kNoTarget ? "" : value <= target ? "met" : "**missed**";
  std::printf("| %s | %s | %s | %s | %s |\n", measure, figure(value, "").c_str(),
              target == kNoTarget ? "" : figure(target, "").c_str(), verdict, detail.c_str());
}

void ratio_row(const char* measure, double part, double whole, double target, const char* unit) {
  row(measure, part / whole, target, figure(part, unit) + " / " + figure(whole, unit));
}

}  // namespace

void RatioTable::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type != Run::RT_Iteration) continue;
    const std::string name =
        run.run_name.function_name + (run.run_name.args.empty() ? "" : "/") + run.run_name.args;
    if (!run.report_label.empty()) gl_renderer_ = run.report_label;
    const double nanoseconds = run.GetAdjustedCPUTime();
    std::map<std::string, double>& best = best_[name];
    if (!best.empty() && best["ns"] <= nanoseconds) continue;
    best["ns"] = nanoseconds;
    for (const auto& [counter, amount] : run.counters) best[counter] = amount;
  }
}

double RatioTable::value(const std::string& benchmark, const std::string& counter) const {
  const auto found = best_.find(benchmark);
  return found != best_.end() && found->second.contains(counter) ? found->second.at(counter) : NAN;
}

void RatioTable::Finalize() {
  const auto each = [&](const char* name) { return value(name) / value(name, "items"); };
  const auto micros = [&](const char* name) { return value(name) / 1000.0; };
  const double actor = value("yardstick");
  std::printf("The yardstick, one CPU-posed actor, takes %s.", figure(actor, " ns").c_str());
  if (!gl_renderer_.empty())
    std::printf(" Frames are drawn at 1280x720 by %s.", gl_renderer_.c_str());
  std::printf("\n\n| Measure | Result | At most | | From |\n| --- | ---: | ---: | --- | --- |\n");

  ratio_row("One worker, to the bytes for upload / yardstick", each("workers"), actor, 1.0 / 6.0,
            " ns");
  ratio_row("One fully dressed house / yardstick", each("dressed_houses/0"), actor, 1.0 / 3.0,
            " ns");
  ratio_row("The same with `append_props` / yardstick", each("dressed_houses/1"), actor, kNoTarget,
            " ns");
  ratio_row("99,900 buildings out of view / a bare read",
            micros("steady/100/99900") - micros("steady/100/0"), micros("bare_read"), 2.0, " µs");
  ratio_row("10,000 in view / 1,000, time", micros("steady/10000/0"), micros("steady/1000/0"), 12.0,
            " µs");
  ratio_row("10,000 in view / 1,000, memory", value("steady/10000/0", "bytes") / 1e3,
            value("steady/1000/0", "bytes") / 1e3, 12.0, " kB");
  ratio_row("Frame after a jump of 1,000 hours / steady frame", micros("jump"),
            micros("steady/1000/0"), 3.0, " µs");
  row("Allocations in all steady frames", value("steady/1000/0", "allocations"), 0.0);
  row("Bytes kept for each building out of view",
      std::round((value("steady/100/99900", "bytes") - value("steady/100/0", "bytes")) / 99'900.0) +
          0.0,
      32.0);

  const double city_draws = value("city_draws", "many");
  row("Ambient draws in `city`", city_draws, 32.0);
  row("More ambient draws with 10,000 houses than with 100",
      city_draws - value("city_draws", "few"), 0.0);
  const auto ambient_cost = [&](const char* measure, const char* name, double target) {
    ratio_row(measure, value(name, "ms"), value(name, "bare_ms"), target, " ms");
  };
  ambient_cost("`home_ambient_dense`, every hearth lit / `--no-ambient`", "dense_houses", 1.15);
  ambient_cost("`farm_activity_dense` / `--no-ambient`", "dense_farms", 1.25);
  ratio_row("`home_ambient_street` / a flat full-screen pass", value("street", "ms"),
            value("street", "flat_ms"), 50.0, " ms");
  row("Draws in `home_ambient_street`", value("street", "draws"), 100.0);
  row("Arena on 100,000 buildings with `--no-render`, peak MB", value("big_map", "megabytes"),
      1000.0);
  ratio_row("The same, time / that on 25,000 (4 is linear)", value("big_map", "ms"),
            value("big_map", "quarter_ms"), 5.0, " ms");
  const auto import_row = [&](const char* measure, const char* name) {
    row(measure, value(name) / 1e6 * value(name, "loaded"), 500.0);
  };
  import_row("Importing the mannequin (4.0 MB, 13,743 triangles) as a rig, ms",
             "import_rig/mannequin");
  import_row("Importing the KayKit figure (3.6 MB, 76 animations) as a rig, ms",
             "import_rig/rogue");
  for (const GrowthCase& growth : growth_cases()) {
    const std::string name = growth.name;
    const std::string measure =
        std::to_string(4 * growth.count) + " " + name + " / " + std::to_string(growth.count);
    ratio_row(measure.c_str(), value(name + "/4") / 1e6, value(name + "/1") / 1e6, 5.0, " ms");
  }
  ratio_row("Heap after 24 hours of building and destroying / after 12",
            value("soak", "bytes_24") / 1e3, value("soak", "bytes_12") / 1e3, 1.05, " kB");
}

}  // namespace soi::bench
