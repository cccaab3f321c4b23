#include "render/ambient/host/translator.h"

namespace soi::ambient {

void Translator::configure(const HostSpace& space) {
  space_ = is_sound(space) ? space : HostSpace{};
  is_native_ = space_ == HostSpace{};
}

const Frame& Translator::of(const Frame& frame) {
  if (is_native_) return frame;
  frame_ = frame;
  Camera& camera = frame_.camera;
  camera.eye = space_.from_host(camera.eye);
  camera.focus = space_.from_host(camera.focus);
  if (camera.view_projection) *camera.view_projection *= space_.to_host();
  frame_.wind = space_.from_host(frame.wind) * space_.scale();
  constexpr std::size_t kUsualMost = 16;
  alarms_.reserve(kUsualMost);
  alarms_.assign(frame.alarms.begin(), frame.alarms.end());
  for (Alarm& alarm : alarms_) {
    alarm.place = space_.from_host(alarm.place);
    alarm.radius /= space_.scale();
  }
  frame_.alarms = alarms_;
  return frame_;
}

const Host& Translator::of(const Host& host) {
  if (is_native_) return host;
  host_ = {host, space_};
  return host_;
}

std::span<const Link> Translator::of(std::span<const Link> links, std::vector<Link>& room) const {
  if (is_native_) return links;
  room.assign(links.begin(), links.end());
  for (Link& link : room) {
    for (glm::vec2& point : link.points) point = space_.from_host(point);
    for (float& width : link.room) width /= space_.scale();
    link.cut_from /= space_.scale();
    link.cut_to /= space_.scale();
  }
  return room;
}

}  // namespace soi::ambient
