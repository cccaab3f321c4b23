#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <string>

namespace soi::bench {

/// Keeps each benchmark's best repetition, and prints the table of ratios at the end.
class RatioTable : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  void print_items() const;
  void print_frames() const;
  void print_memory() const;
  void print_drawing() const;
  void print_arena() const;
  /// NaN for a benchmark that was filtered out or failed, which drops its rows.
  [[nodiscard]] double value(const std::string& benchmark, const std::string& counter = "ns") const;

  std::map<std::string, std::map<std::string, double>> best_;
  std::string gl_renderer_;
};

}  // namespace soi::bench
