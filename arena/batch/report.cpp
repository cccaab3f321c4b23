#include "arena/batch/report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <cmath>

namespace soi::arena {
namespace {

double to_thousandths(double value) {
  return std::round(value * 1000.0) / 1000.0;
}

QJsonObject timings_json(const Timings& timings) {
  return {{"p50", to_thousandths(timings.percentile(0.5))},
          {"p95", to_thousandths(timings.percentile(0.95))},
          {"samples", qint64{timings.samples()}}};
}

QJsonObject census_json(const Census& census, std::int64_t steps) {
  const auto mean = [steps](std::int64_t sum) {
    return to_thousandths(static_cast<double>(sum) /
                          static_cast<double>(std::max<std::int64_t>(steps, 1)));
  };
  return {{"homes", mean(census.homes)},
          {"people", mean(census.people)},
          {"walking", mean(census.walking)},
          {"animals", mean(census.animals)},
          {"deserted", mean(census.deserted)}};
}

}  // namespace

void Timings::add(double value) {
  Bucket& bucket = buckets_[static_cast<int>(std::floor(1000.0 * std::log(std::max(value, 1e-9))))];
  ++bucket.count;
  bucket.largest = std::max(bucket.largest, value);
  ++samples_;
}

double Timings::percentile(double share) const {
  double wanted = share * static_cast<double>(samples_);
  for (const auto& [key, bucket] : buckets_) {
    wanted -= static_cast<double>(bucket.count);
    if (wanted < 1e-6) return bucket.largest;
  }
  return 0.0;
}

std::int64_t Report::count(Verdict verdict) const {
  return std::count_if(checks.begin(), checks.end(),
                       [&](const CheckResult& check) { return check.verdict == verdict; });
}

std::string to_json(const Report& report) {
  QJsonArray checks;
  for (const CheckResult& check : report.checks) {
    checks.append(QJsonObject{{"name", QString::fromStdString(check.name)},
                              {"passed", check.verdict != Verdict::Failed},
                              {"skipped", check.verdict == Verdict::Skipped},
                              {"detail", QString::fromStdString(check.detail)}});
  }
  QJsonArray notes;
  for (const std::string& note : report.notes) notes.append(QString::fromStdString(note));
  QJsonObject sites;
  for (const auto& [type, count] : report.sites)
    sites[QString::fromStdString(type)] = qint64{count};

  const DrawingCost& drawing = report.drawing;
  QJsonObject json{{"scenario", QString::fromStdString(report.scenario)},
                   {"passed", report.passed()},
                   {"checks", checks},
                   {"steps", qint64{report.steps}},
                   {"captures", qint64{report.captures}},
                   {"homes", qint64{report.homes}},
                   {"farms", qint64{report.farms}},
                   {"sites", sites},
                   {"in_view", census_json(report.in_view, report.steps)},
                   {"notes", notes},
                   {"sim_hash", QString::fromStdString(hash_text(report.sim_hash))},
                   {"gl_renderer", QString::fromStdString(drawing.gl_renderer)},
                   {"draw_calls", drawing.draw_calls},
                   {"ambient_draw_calls", drawing.ambient_draw_calls},
                   {"triangles", static_cast<qint64>(drawing.triangles)},
                   {"ambient_cpu_us", timings_json(report.ambient_cpu_us)},
                   {"frame_ms", timings_json(drawing.frame_ms)}};
  if (drawing.flat_pass_ms > 0.0) {
    json["flat_pass_ms"] = to_thousandths(drawing.flat_pass_ms);
    json["flat_pass_ratio"] =
        to_thousandths(drawing.frame_ms.percentile(0.5) / drawing.flat_pass_ms);
  }
  if (drawing.ambient_gpu_ms.samples() > 0)
    json["ambient_gpu_ms"] = timings_json(drawing.ambient_gpu_ms);
  return QJsonDocument(json).toJson().toStdString();
}

}  // namespace soi::arena
