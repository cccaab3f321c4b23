#include <algorithm>

#include "render/ambient/content/mending.h"
#include "render/ambient/content/report.h"

namespace soi::ambient {
namespace {

bool is_length(float value) {
  return value >= 1e-3F && is_modest(value);
}

/// The library relies on what the standard entries are, so `restore` puts back what must not
/// change.
template <class Entry, class Restore>
void mend_list(std::vector<Entry>& entries, const std::vector<Entry>& standard, std::size_t limit,
               const char* table, std::vector<Problem>& problems, Restore restore) {
  if (entries.size() > limit) {
    Report(problems, table, entries[limit].name)
        .error({}, "there may be at most " + std::to_string(limit) + ' ' + table + 's');
    entries.resize(limit);
  }
  entries.resize(std::max(entries.size(), standard.size()));
  for (std::size_t i = 0; i < standard.size(); ++i) {
    const Entry given = entries[i];
    if (given.name != standard[i].name) entries[i] = standard[i];
    restore(entries[i], standard[i]);
    if (entries[i] == given) continue;
    Report(problems, table, standard[i].name)
        .error({}, std::string("a standard ") + table + " must keep its place and what it is");
  }
}

void mend_clip(ClipInfo& clip, const Catalog& catalog, std::vector<Problem>& problems) {
  Report report(problems, "clip", clip.name);
  if (clip.kind > ClipKind::Gait || clip.posture > Posture::FaceDown ||
      clip.ends > Posture::FaceDown) {
    report.error({"kind"}, "its kind or posture is none of those known");
    clip = {.name = clip.name};
  }
  if (!is_length(clip.seconds)) {
    report.error({"seconds"}, "a clip lasts from 0.001 to 10000 seconds");
    clip.seconds = 1.0F;
  }
  if (!(clip.contact >= 0.0F && clip.contact <= 1.0F)) {
    report.error({"contact"}, "contact is a phase from 0 to 1");
    clip.contact = 0.0F;
  }
  if (clip.ends && clip.kind != ClipKind::Once) {
    report.error({"ends"}, "only a clip that plays once can end in another posture");
    clip.ends.reset();
  }
  if (clip.kind == ClipKind::Gait && clip.posture != Posture::Standing) {
    report.error({"posture"}, "a gait is played standing");
    clip.posture = Posture::Standing;
  }
  if (clip.fallback.empty()) return;
  const std::optional<Clip> fallback = catalog.find_clip(clip.fallback);
  if (!fallback) {
    report.unknown({"fallback"}, "clip", clip.fallback, names_of(catalog.clips));
  } else if ((catalog.clips[static_cast<std::size_t>(*fallback)].kind == ClipKind::Gait) !=
             (clip.kind == ClipKind::Gait)) {
    report.error({"fallback"}, "a gait and a clip on the spot cannot stand in for each other");
  } else {
    return;
  }
  clip.fallback.clear();
}

void mend_prop(PropInfo& prop, const Catalog& catalog, std::vector<Problem>& problems) {
  Report report(problems, "prop", prop.name);
  const auto mend_name = [&](std::string& name, const char* key) {
    if (name.empty() || catalog.find_prop(name)) return;
    report.unknown({key}, "prop", name, names_of(catalog.props));
    name.clear();
  };
  mend_name(prop.instead_of, "instead_of");
  mend_name(prop.looks_like, "looks_like");
  if (prop.gait.empty()) return;
  const std::optional<Clip> gait = catalog.find_clip(prop.gait);
  if (!gait) {
    report.unknown({"gait"}, "clip", prop.gait, names_of(catalog.clips));
  } else if (catalog.clips[static_cast<std::size_t>(*gait)].kind != ClipKind::Gait) {
    report.error({"gait"}, '"' + prop.gait + "\" is not a gait");
  } else {
    return;
  }
  prop.gait.clear();
}

void mend_rig(Rig& rig, bool of_a_nation, const Catalog& catalog, Report report) {
  const std::string nobody = of_a_nation ? "the nation has no people" : "it is never shown";
  if (!is_length(rig.height)) {
    report.error({"rig.height"}, "is not a height above 0, so " + nobody);
    rig.height = 0.0F;
  }
  if (!is_modest(rig.seat_back)) {
    report.error({"rig.seat_back"}, "is not a finite length, so nobody sits");
    rig.seat_back = 0.0F;
    rig[Clip::Sit].seconds = 0.0F;
  }
  if (!(rig.pace >= 0.1F && rig.pace <= 2.0F)) {
    report.error({"rig.pace"}, "is not from 0.1 to 2, so it is taken as 1");
    rig.pace = 1.0F;
  }
  const std::size_t count = std::min(catalog.clips.size(), kClipCount + rig.more_clips.size());
  for (std::size_t i = 0; i < count; ++i) {
    const ClipInfo& clip = catalog.clips[i];
    ClipTiming& timing = rig[static_cast<Clip>(i)];
    const bool vital = i <= static_cast<std::size_t>(Clip::Walk);
    const auto member = [&](const char* name) { return Member{"rig[" + clip.name + "]." + name}; };
    const std::string cost = vital ? nobody : "the rig is taken to lack the clip";
    if (timing.seconds == 0.0F && !vital) continue;
    if (!is_length(timing.seconds)) {
      report.error(member("seconds"), "is not a length above 0, so " + cost);
      timing.seconds = 0.0F;
    } else if (clip.kind == ClipKind::Gait && !is_length(timing.stride)) {
      report.error(member("stride"), "is not a length above 0, so " + cost);
      timing.seconds = 0.0F;
    }
    if (vital && timing.seconds == 0.0F) rig.height = 0.0F;
  }
}

}  // namespace

void mend_registries(Catalog& catalog, std::vector<Problem>& problems) {
  mend_list(catalog.clips, standard_clips(), kMaxClips, "clip", problems,
            [](ClipInfo& clip, const ClipInfo& standard) {
              clip.kind = standard.kind;
              clip.posture = standard.posture;
              clip.ends = standard.ends;
            });
  const auto keep = [](auto&, const auto&) {};
  mend_list(catalog.props, standard_props(), kMaxProps, "prop", problems, keep);
  mend_list(catalog.pools, standard_pools(), kMaxPools, "pool", problems, keep);
  for (ClipInfo& clip : catalog.clips) mend_clip(clip, catalog, problems);
  for (PropInfo& prop : catalog.props) mend_prop(prop, catalog, problems);
  for (Nation& nation : catalog.nations) {
    mend_rig(nation.rig, true, catalog, Report(problems, "nation", nation.name));
  }
  for (Body& body : catalog.bodies) {
    mend_rig(body.rig, false, catalog, Report(problems, "rig", body.name));
  }
}

}  // namespace soi::ambient
