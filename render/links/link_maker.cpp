#include "soi/ambient/link_maker.h"

#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "render/links/host_shapes.h"
#include "render/links/link_shape.h"

namespace soi::ambient {
namespace links {

/// A link, as the site that it starts from keeps it.
struct Errand {
  std::size_t place = 0;  ///< Among all the links.
  std::size_t kind = 0;   ///< Of its `to`.
  float distance = 0.0F;
  Bounds bounds{};
};

struct Member {
  LinkSite site{};
  std::size_t kind = 0;
  std::vector<PatchId> patches{};
  std::vector<Errand> errands{};
  bool is_thwarted = false;  ///< It has found no way to somewhere that it wishes to go.
};

struct Candidate {
  std::size_t kind = 0;
  float rank = 0.0F;
  float distance = 0.0F;
  const Member* member = nullptr;
};

}  // namespace links

namespace {

using links::Bounds;
using links::Candidate;
using links::Cover;
using links::Errand;
using links::Member;

constexpr float kSiteSquare = 16.0F;
constexpr float kShortestLink = 1.0F;
/// Of the sites that one wish tries, this many may turn out to be out of reach.
constexpr int kMostFailedTries = 8;

bool may_visit(const Member& guest, const Member& host) {
  const int first = guest.site.side;
  const int second = host.site.side;
  return &guest != &host && guest.site.sends && host.site.receives &&
         (first == second || first == 0 || second == 0);
}

bool differ_only_in_solids(LinkSite first, const LinkSite& second) {
  first.solids = second.solids;
  return first == second;
}

float length_of(const Link& link) {
  float length = 0.0F;
  for (std::size_t i = 1; i < link.points.size(); ++i)
    length += glm::distance(link.points[i - 1], link.points[i]);
  return length;
}

bool is_cut(const Link& link) {
  return link.until != kForGood;
}

}  // namespace

std::vector<LinkWish> standard_link_wishes() {
  // The house next door is no walk at all.
  return {{"well"},   {"marketplace"}, {"temple"},         {"bakery"},
          {"smithy"}, {"barracks"},    {"farm", 2, 30.0F}, {"home", 2, 30.0F, 14.0F}};
}

struct LinkMaker::State {
  std::size_t kind_of(const std::string& name);
  template <typename Visit>
  void for_members_near(const Bounds& bounds, Visit visit);

  links::PatchId lay(const links::Patch& patch);
  void lift(links::PatchId id);
  void set_solids(Member& member, const std::vector<Footprint>& solids);

  void drop(Member& member, std::size_t errand);
  void cut(Member& member, const Errand& errand, double time);
  void drop_long_cut(double time);
  void cut_blocked(const Bounds& changed, double time);
  void cut_visits_to(EntityId id, glm::vec2 entrance, double time);
  void announce(const Member& newcomer);
  [[nodiscard]] bool is_wanted(const Member& member, std::size_t kind, float distance) const;
  [[nodiscard]] bool make_way_for(Member& member, const Candidate& candidate, double time);
  [[nodiscard]] std::vector<Candidate> candidates_for(const Member& member);
  void meet_wishes(Member& member, double time);

  std::vector<LinkWish> wishes{};  ///< One for each kind that has been seen.
  HostSpace space{};
  std::vector<Link> for_host{};  ///< `made`, where that space is not the library's.
  std::size_t given_wishes = 0;
  std::map<std::string, std::size_t> kinds{};
  links::Land land{};
  links::WayGraph graph{land};
  links::WaySearch search{graph};
  std::unordered_map<EntityId, Member> members{};
  std::unordered_map<std::uint64_t, std::vector<Member*>> by_entrance{};
  std::vector<Link> made{};
  std::deque<std::pair<double, EntityId>> cuts{};  ///< When, and from where.

  // What has happened since the last mend.
  bool has_mended = false;
  bool links_changed = false;
  std::vector<Bounds> closed{};
  std::vector<Bounds> opened{};
  std::vector<std::pair<EntityId, glm::vec2>> gone{};
  std::vector<EntityId> newcomers{};
  std::set<EntityId> unsettled{};
};

std::size_t LinkMaker::State::kind_of(const std::string& name) {
  const auto [kind, is_new] = kinds.try_emplace(name, wishes.size());
  if (is_new) wishes.push_back({name});
  return kind->second;
}

template <typename Visit>
void LinkMaker::State::for_members_near(const Bounds& bounds, Visit visit) {
  links::for_each_square(bounds, kSiteSquare, [&](glm::ivec2 index) {
    const auto square = by_entrance.find(links::key_of(index));
    if (square == by_entrance.end()) return;
    for (Member* member : square->second) visit(*member);
  });
}

links::PatchId LinkMaker::State::lay(const links::Patch& patch) {
  graph.forget(patch.shape);
  if (has_mended) {
    if (patch.cover != Cover::Road) closed.push_back(links::bounds_of(patch.shape));
    if (patch.cover == Cover::Bridge) opened.push_back(links::bounds_of(patch.shape));
  }
  return land.add(patch);
}

void LinkMaker::State::lift(links::PatchId id) {
  const std::optional<links::Patch> patch = land.find(id);
  if (!patch) return;
  graph.forget(patch->shape);
  land.remove(id);
  if (!has_mended || patch->cover == Cover::Road) return;
  opened.push_back(links::bounds_of(patch->shape));
  if (patch->cover == Cover::Bridge) closed.push_back(opened.back());
}

void LinkMaker::State::set_solids(Member& member, const std::vector<Footprint>& solids) {
  for (const links::PatchId patch : std::exchange(member.patches, {})) lift(patch);
  member.site.solids = solids;
  for (const Footprint& solid : solids)
    member.patches.push_back(lay({solid, Cover::Solid, member.site.id}));
}

void LinkMaker::State::drop(Member& member, std::size_t errand) {
  const std::size_t place = member.errands[errand].place;
  member.errands.erase(member.errands.begin() + static_cast<std::ptrdiff_t>(errand));
  if (place + 1 != made.size()) {
    made[place] = std::move(made.back());
    for (Errand& moved : members.at(made[place].from).errands) {
      if (moved.place + 1 == made.size()) moved.place = place;
    }
  }
  made.pop_back();
  links_changed = true;
}

void LinkMaker::State::cut(Member& member, const Errand& errand, double time) {
  made[errand.place].until = time;
  cuts.emplace_back(time, member.site.id);
  links_changed = true;
}

void LinkMaker::State::drop_long_cut(double time) {
  for (; !cuts.empty() && cuts.front().first + kCutLinkSeconds < time; cuts.pop_front()) {
    const auto found = members.find(cuts.front().second);
    if (found == members.end()) continue;
    Member& member = found->second;
    for (std::size_t i = member.errands.size(); i-- > 0;) {
      if (made[member.errands[i].place].until + kCutLinkSeconds < time) drop(member, i);
    }
  }
}

void LinkMaker::State::cut_blocked(const Bounds& changed, double time) {
  for_members_near(changed.grown(kLinkReach + links::Land::kSight), [&](Member& member) {
    for (const Errand& errand : member.errands) {
      if (!errand.bounds.overlaps(changed)) continue;
      Link& link = made[errand.place];
      // People are already going home by one that was cut before, and would jump if it changed.
      if (link.until < time) continue;
      const std::optional<glm::vec2> stretch = links::blocked_stretch(link, changed, land);
      if (!stretch) continue;
      link.cut_to = std::isinf(link.cut_from) ? stretch->y : std::max(link.cut_to, stretch->y);
      link.cut_from = std::min(link.cut_from, stretch->x);
      cut(member, errand, time);
      unsettled.insert(member.site.id);
    }
  });
}

void LinkMaker::State::cut_visits_to(EntityId id, glm::vec2 entrance, double time) {
  for_members_near(Bounds{entrance, entrance}.grown(kLinkReach), [&](Member& member) {
    for (const Errand& errand : member.errands) {
      if (made[errand.place].to != id || is_cut(made[errand.place])) continue;
      cut(member, errand, time);
      unsettled.insert(member.site.id);
    }
  });
}

/// A site that wishes for one of a kind also wants any that is markedly nearer than the one it has.
bool LinkMaker::State::is_wanted(const Member& member, std::size_t kind, float distance) const {
  constexpr float kMarkedlyNearer = 0.8F;
  const LinkWish& wish = wishes[kind];
  if (wish.count == 0 || distance > wish.reach || distance < kShortestLink) return false;
  std::uint32_t held = 0;
  float nearest = wish.reach;
  for (const Errand& errand : member.errands) {
    if (errand.kind != kind || is_cut(made[errand.place])) continue;
    ++held;
    nearest = std::min(nearest, errand.distance);
  }
  return held < wish.count ||
         (wish.count == 1 && wish.ideal == 0.0F && distance < kMarkedlyNearer * nearest);
}

void LinkMaker::State::announce(const Member& newcomer) {
  const glm::vec2 entrance = newcomer.site.entrance;
  const Bounds near = Bounds{entrance, entrance}.grown(wishes[newcomer.kind].reach);
  for_members_near(near, [&](const Member& member) {
    if (may_visit(member, newcomer) &&
        is_wanted(member, newcomer.kind, glm::distance(member.site.entrance, entrance))) {
      unsettled.insert(member.site.id);
    }
  });
}

/// A site with all the links that it may have gives up one that it wants less, if there is one.
bool LinkMaker::State::make_way_for(Member& member, const Candidate& candidate, double time) {
  const Errand* least_wanted = nullptr;
  std::size_t standing = 0;
  const auto disfavour = [&](const auto& errand) {
    return std::tuple(errand.kind == candidate.kind && wishes[errand.kind].count == 1,
                      errand.kind >= given_wishes, errand.distance);
  };
  for (const Errand& errand : member.errands) {
    if (is_cut(made[errand.place])) continue;
    ++standing;
    if (least_wanted == nullptr || disfavour(errand) > disfavour(*least_wanted))
      least_wanted = &errand;
  }
  if (standing < kMaxLinksFromASite || least_wanted == nullptr) return true;
  const bool replaces = std::get<0>(disfavour(*least_wanted));
  if (!replaces && (least_wanted->kind < given_wishes || candidate.kind >= given_wishes))
    return false;
  cut(member, *least_wanted, time);
  return true;
}

/// By wish, and then from best to worst. Those of no given wish come last, nearest first.
std::vector<Candidate> LinkMaker::State::candidates_for(const Member& member) {
  const glm::vec2 entrance = member.site.entrance;
  float reach = LinkWish{}.reach;
  for (std::size_t kind = 0; kind < given_wishes; ++kind)
    reach = std::max(reach, wishes[kind].reach);
  std::vector<Candidate> candidates;
  for_members_near(Bounds{entrance, entrance}.grown(reach), [&](const Member& other) {
    const float distance = glm::distance(entrance, other.site.entrance);
    if (may_visit(member, other) && is_wanted(member, other.kind, distance)) {
      candidates.push_back(
          {other.kind, std::abs(distance - wishes[other.kind].ideal), distance, &other});
    }
  });
  const auto order = [&](const Candidate& candidate) {
    return std::tuple(std::min(candidate.kind, given_wishes), candidate.rank,
                      candidate.member->site.id);
  };
  std::sort(candidates.begin(), candidates.end(),
            [&](const Candidate& a, const Candidate& b) { return order(a) < order(b); });
  return candidates;
}

void LinkMaker::State::meet_wishes(Member& member, double time) {
  const LinkSite& site = member.site;
  const std::optional<glm::vec2> start = links::doorway_of(site, land);
  member.is_thwarted = !start;
  if (!start) return;
  search.start_at(*start, kLinkReach - glm::distance(*start, site.entrance));
  std::vector<int> failures(wishes.size());
  for (const Candidate& candidate : candidates_for(member)) {
    const LinkSite& other = candidate.member->site;
    const auto goes_there = [&](const Errand& errand) {
      return made[errand.place].to == other.id && !is_cut(made[errand.place]);
    };
    if (failures[candidate.kind] == kMostFailedTries ||
        !is_wanted(member, candidate.kind, candidate.distance) ||
        std::any_of(member.errands.begin(), member.errands.end(), goes_there)) {
      continue;
    }
    const std::optional<glm::vec2> goal = links::doorway_of(other, land);
    const std::vector<links::Bend> way = goal && glm::distance(*goal, site.entrance) <= kLinkReach
                                             ? search.way_to(*goal)
                                             : std::vector<links::Bend>();
    Link found = way.empty() ? Link{} : links::link_along(way, site, other, land);
    if (way.empty() || length_of(found) >= kMaxLinkLength) {
      member.is_thwarted = true;
      ++failures[candidate.kind];
      continue;
    }
    if (!make_way_for(member, candidate, time)) continue;
    Link& link = made.emplace_back(std::move(found));
    link.since = time;
    Bounds bounds{site.entrance, site.entrance};
    for (const glm::vec2& point : link.points)
      bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
    member.errands.push_back(
        {made.size() - 1, candidate.kind, candidate.distance, bounds.grown(links::Land::kSight)});
    links_changed = true;
  }
}

LinkMaker::LinkMaker(std::vector<LinkWish> wishes) : state_(std::make_unique<State>()) {
  for (LinkWish& wish : wishes) {
    wish.reach = wish.reach > 0.0F ? std::min(wish.reach, kLinkReach) : 0.0F;
    wish.ideal = wish.ideal > 0.0F ? std::min(wish.ideal, kLinkReach) : 0.0F;
    const std::size_t kind = state_->kind_of(wish.kind);
    state_->wishes[kind] = std::move(wish);
  }
  state_->given_wishes = state_->wishes.size();
}

LinkMaker::LinkMaker(const HostSpace& space, std::vector<LinkWish> wishes)
    : LinkMaker(std::move(wishes)) {
  state_->space = space;
}

LinkMaker::LinkMaker(LinkMaker&& other) noexcept = default;
LinkMaker& LinkMaker::operator=(LinkMaker&& other) noexcept = default;
LinkMaker::~LinkMaker() = default;

bool LinkMaker::put_site(const LinkSite& given) {
  State& state = *state_;
  const LinkSite site = links::from_host(given, state.space);
  const auto is_sound = [](const Footprint& solid) { return links::is_acceptable(solid); };
  if (!is_sound({site.entrance, site.outward}) ||
      !std::all_of(site.solids.begin(), site.solids.end(), is_sound))
    return false;
  const auto old = state.members.find(site.id);
  if (old != state.members.end() && differ_only_in_solids(old->second.site, site)) {
    if (old->second.site.solids != site.solids) state.set_solids(old->second, site.solids);
    return true;
  }
  remove_site(site.id);

  Member& member = state.members[site.id] = {site, state.kind_of(site.kind)};
  state.set_solids(member, site.solids);
  state.by_entrance[links::key_of(links::square_of(site.entrance, kSiteSquare))].push_back(&member);
  if (state.has_mended && site.receives) state.newcomers.push_back(site.id);
  if (site.sends) state.unsettled.insert(site.id);
  return true;
}

void LinkMaker::remove_site(EntityId id) {
  State& state = *state_;
  const auto found = state.members.find(id);
  if (found == state.members.end()) return;
  Member& member = found->second;
  while (!member.errands.empty()) state.drop(member, member.errands.size() - 1);
  state.set_solids(member, {});
  const std::uint64_t key = links::key_of(links::square_of(member.site.entrance, kSiteSquare));
  std::erase(state.by_entrance[key], &member);
  if (state.by_entrance[key].empty()) state.by_entrance.erase(key);
  if (state.has_mended) state.gone.emplace_back(id, member.site.entrance);
  state.unsettled.erase(id);
  state.members.erase(found);
}

std::optional<LinkMaker::Handle> LinkMaker::add_barrier(const Barrier& barrier) {
  const Footprint shape = links::from_host(barrier.footprint, state_->space);
  if (!links::is_acceptable(shape)) return std::nullopt;
  return Handle{state_->lay({shape, barrier.is_water ? Cover::Water : Cover::Solid})};
}

std::optional<LinkMaker::Handle> LinkMaker::add_road(const Roadway& road) {
  Footprint shape =
      links::from_host(Footprint::strip(road.from, road.to, road.width), state_->space);
  if (road.is_bridge) shape.half_size.x = std::exchange(shape.radius, 0.0F);
  if (!links::is_acceptable(shape)) return std::nullopt;
  return Handle{state_->lay({shape, road.is_bridge ? Cover::Bridge : Cover::Road})};
}

void LinkMaker::remove(Handle handle) {
  const auto id = static_cast<links::PatchId>(handle);
  const std::optional<links::Patch> patch = state_->land.find(id);
  if (patch && !patch->owner) state_->lift(id);
}

bool LinkMaker::mend(double time) {
  State& state = *state_;
  if (!(time < kForGood)) return false;
  state.drop_long_cut(time);
  for (const auto& [id, entrance] : state.gone) state.cut_visits_to(id, entrance, time);
  for (const Bounds& bounds : state.closed) state.cut_blocked(bounds, time);
  for (const Bounds& bounds : state.opened) {
    state.for_members_near(bounds.grown(kLinkReach), [&](const Member& member) {
      if (member.is_thwarted) state.unsettled.insert(member.site.id);
    });
  }
  for (const EntityId id : state.newcomers) {
    if (const auto found = state.members.find(id); found != state.members.end())
      state.announce(found->second);
  }
  for (const EntityId id : state.unsettled) state.meet_wishes(state.members.at(id), time);

  state.has_mended = true;
  state.gone.clear();
  state.closed.clear();
  state.opened.clear();
  state.newcomers.clear();
  state.unsettled.clear();
  if (state.links_changed && state.space != HostSpace{})
    links::to_host(state.made, state.space, state.for_host);
  return std::exchange(state.links_changed, false);
}

std::span<const Link> LinkMaker::links() const {
  return state_->space != HostSpace{} ? state_->for_host : state_->made;
}

std::uint64_t LinkMaker::search_steps() const {
  return state_->search.steps();
}

}  // namespace soi::ambient
