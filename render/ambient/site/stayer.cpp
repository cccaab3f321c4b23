#include "render/ambient/site/stayer.h"

namespace soi::ambient {

Reason follow_absence(Stayer& stayer, const People& people, const FrameContext& frame) {
  Figure& figure = stayer.figure;
  Absence& absence = stayer.absence;
  if (frame.cut) {
    figure.forget_ground();
    if (!absence.is_at_work(frame.previous_time)) figure.forget_beat();
    absence = {};
  }
  if (absence.is_due(frame) && absence.advance(people.post_of(stayer), frame, *frame.host,
                                               stayer.presence.fade.opacity > 0.0F)) {
    figure.forget_beat();
  }
  const bool undisturbed = absence.is_at_work(frame.time) && !people.grounds.has_a_bed();
  stayer.undisturbed_until = undisturbed ? absence.next_due() : -kNever;
  stayer.news = frame.news;
  if (absence.is_away(frame.time)) return absence.cause();

  pose_figure(stayer, people, frame.time, frame.store);
  people.stand(stayer, frame.time, *frame.host);
  if (absence.is_at_work(frame.time)) return stayer.veil = 1.0F, Reason::Shown;
  stayer.veil = absence.veil(frame.time);
  return figure.is_hidden() ? Reason::Indoors : Reason::Shown;
}

}  // namespace soi::ambient
