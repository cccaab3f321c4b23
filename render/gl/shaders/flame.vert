#version 330 core
// One quad that holds a flame and its halo. v_local counts flame heights from its foot.
#include "effect_instance.glsl"

flat out vec3 v_phases;

const float kClockPeriod = 64.0;  // soi::ambient::kPlumeClockPeriod

void main() {
  vec2 local = a_grid * 1.5 + vec2(0.0, 0.35);
  float size = i_center_radius.w;
  vec3 world = i_center_radius.xyz + (u_camera_right * local.x + u_camera_up * local.y) * size;
  // Whole numbers of cycles in one period of the clock leave no seam where it wraps.
  v_phases = 6.2831853 * fract(i_height_draped_seed.x * vec3(113.0, 181.0, 47.0) / kClockPeriod +
                               i_height_draped_seed.z * vec3(7.0, 13.0, 3.0));
  emit(world, local);
  // Sliding toward the eye keeps the bowl or the hearth from cutting it.
  gl_Position = to_clip(world + normalize(u_eye - world) * (0.6 * size));
}
