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

void RatioTable::print_items() const {
  const double actor = value("yardstick");
  const auto item_row = [&](const char* measure, const char* name, const char* items,
                            double target) {
    ratio_row(measure, value(name) / value(name, items), actor, target, " ns");
  };
  item_row("One walker / yardstick", "walkers", "bodies", 1.0 / 4.0);
  item_row("One worker / yardstick", "workers", "bodies", 1.0 / 6.0);
  item_row("One dressed house, panels included / yardstick", "dressed_houses", "houses", 1.0 / 3.0);
  item_row("`append_props` for one house / yardstick", "panels_on_the_cpu", "houses", kNoTarget);
  row("10,000 houses and 10,000 townsfolk in view, in yardsticks", value("crowd/10000") / actor,
      4000.0,
      figure(value("crowd/10000") / 1e6, " ms: ") +
          figure(value("crowd/10000", "houses"), " buildings, ") +
          figure(value("crowd/10000", "bodies"), " bodies"));
  row("The same, `Ambient::update` alone", value("crowd_update") / actor, kNoTarget,
      figure(value("crowd_update") / 1e6, " ms"));
}

void RatioTable::print_frames() const {
  const auto micros = [&](const char* name) { return value(name) / 1000.0; };
  const auto time_row = [&](const char* measure, const char* part, const char* whole,
                            double target) {
    ratio_row(measure, micros(part), micros(whole), target, " µs");
  };
  time_row("10,000 in view / 1,000, time", "steady/10000/0", "steady/1000/0", 12.0);
  time_row("The same with the crowd", "crowd/10000", "crowd/1000", 12.0);
  time_row("The same view of a town 12 times as large, in town mode", "same_view/12", "same_view/1",
           1.5);
  ratio_row("99,900 buildings out of view / a bare read",
            micros("steady/100/99900") - micros("steady/100/0"), micros("bare_read"), 2.0, " µs");
  ratio_row("Under a fast pan, the 99th percentile frame / the median", value("pan", "slow") / 1e3,
            value("pan", "median") / 1e3, 2.0, " µs");
  time_row("The frame after a jump of 1,000 hours / a steady frame", "jump", "steady/1000/0", 3.0);
  time_row("The same with the crowd", "crowd_jump", "crowd/1000", 3.0);
  const double making = value("make_links/10000") / 1e6;
  ratio_row("Making the links of 10,000 houses / of 1,000", making, value("make_links/1000") / 1e6,
            12.0, " ms");
  ratio_row("Mending links after one change / making all of 10,000",
            value("mend_links", "mend") / 1e6, making, 1.0 / 200.0, " ms");
}

void RatioTable::print_memory() const {
  const auto kilobytes = [&](const char* name) { return value(name, "bytes") / 1e3; };
  row("Memory for a building in view, kB", value("crowd_memory", "building") / 1e3, 1.5);
  row("Memory for a body, kB", value("crowd_memory", "body") / 1e3, 1.0);
  row("Memory for a link, kB", value("crowd_memory", "link") / 1e3, kNoTarget);
  ratio_row("10,000 in view / 1,000, memory", kilobytes("kept_bytes/10000/0"),
            kilobytes("kept_bytes/1000/0"), 12.0, " kB");
  row("Bytes kept for each building out of view",
      std::round((kilobytes("kept_bytes/100/99900") - kilobytes("kept_bytes/100/0")) / 99.9) + 0.0,
      32.0);
  row("Allocations in all steady frames", value("steady/1000/0", "allocations"), 0.0);
  row("Allocations with a declared capacity, while panning", value("pan", "allocations"), 0.0);
  row("The painter's, in 7,800 frames of panning after a first pan",
      value("pan", "painter_allocations"), 0.0);
  ratio_row("Heap after 24 hours of building and destroying / after 12",
            value("soak", "bytes_24") / 1e3, value("soak", "bytes_12") / 1e3, 1.05, " kB");
}

void RatioTable::print_drawing() const {
  const double city_draws = value("city_draws", "many");
  row("Ambient draws in `showcase_city`, shadows included", value("showcase_draws", "draws"), 48.0);
  row("Ambient draws in `city`, with the town's life", city_draws, 48.0);
  row("More ambient draws with 10,000 houses than with 100",
      city_draws - value("city_draws", "few"), 0.0);
  const auto ambient_cost = [&](const char* measure, const char* name, double target) {
    ratio_row(measure, value(name, "ms"), value(name, "bare_ms"), target, " ms");
  };
  ambient_cost("`showcase_city` at `high` / `--no-ambient`", "showcase", 1.35);
  ambient_cost("`home_ambient_dense`, every hearth lit / `--no-ambient`", "dense_houses", 1.15);
  ambient_cost("`farm_activity_dense` / `--no-ambient`", "dense_farms", 1.25);
  ratio_row("`home_ambient_street` / a flat full-screen pass", value("street", "ms"),
            value("street", "flat_ms"), kNoTarget, " ms");
  row("Draws in `home_ambient_street`", value("street", "draws"), 100.0);
}

void RatioTable::print_arena() const {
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
}

void RatioTable::Finalize() {
  std::printf("The yardstick, one CPU-posed actor, takes %s.",
              figure(value("yardstick"), " ns").c_str());
  if (!gl_renderer_.empty())
    std::printf(" Frames are drawn at 1280x720 by %s.", gl_renderer_.c_str());
  std::printf("\n\n| Measure | Result | At most | | From |\n| --- | ---: | ---: | --- | --- |\n");
  print_items();
  print_frames();
  print_memory();
  print_drawing();
  print_arena();
}

}  // namespace soi::bench
