// Finding the ways between a city's buildings, and mending them.

#include "bench/staged_city.h"

namespace soi::bench {
namespace {

void make_links(benchmark::State& state) {
  const test::City city(catalog_for(Life::Town), static_cast<std::size_t>(state.range(0)));
  for ([[maybe_unused]] auto iteration : state) {
    ambient::LinkMaker maker = city.survey();
    benchmark::DoNotOptimize(maker.mend(ambient::kAlways));
  }
  state.counters["buildings"] = static_cast<double>(city.homes.size());
}
BENCHMARK(make_links)->Arg(1000)->Iterations(5)->Repetitions(5);
BENCHMARK(make_links)->Arg(10'000)->Iterations(1)->Repetitions(5);

/// Pulls buildings down, puts them up again, and blocks the streets before them. It reports the
/// mean of the dearest of the three.
void mend_links(benchmark::State& state) {
  constexpr std::size_t kChanges = 41;
  const ambient::Catalog& catalog = catalog_for(Life::Town);
  const test::City city(catalog, 10'000);
  ambient::LinkMaker maker = city.survey();
  maker.mend(ambient::kAlways);
  double clock = 0.0;
  const auto mean_cost_of = [&](auto change) {
    const double began = cpu_time();
    for (std::size_t i = 0; i < kChanges; ++i) {
      change(link_site_of(city.homes[1000 + i * 211], catalog));
      maker.mend(++clock);
    }
    return (cpu_time() - began) / kChanges;
  };
  for ([[maybe_unused]] auto iteration : state) {
    using Site = const ambient::LinkSite&;
    state.counters["mend"] = std::max(
        {mean_cost_of([&](Site site) { maker.remove_site(site.id); }),
         mean_cost_of([&](Site site) { maker.put_site(site); }), mean_cost_of([&](Site site) {
           maker.add_barrier({ambient::Footprint::disc(site.entrance + site.outward, 1.5F)});
         })});
  }
}
BENCHMARK(mend_links)->Apply(run_once);

}  // namespace
}  // namespace soi::bench
