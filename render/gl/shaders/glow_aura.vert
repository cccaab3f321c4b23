#version 330 core
#include "effect_instance.glsl"

void main() {
  vec2 outward = around();
  float rise = 0.5 + 0.5 * a_grid.y;
  vec2 xz = i_center_radius.xz + outward * i_center_radius.w;
  float rays = 0.75 + 0.25 * sin(outward.x * 11.0) * sin(outward.y * 9.0 + 1.0);
  // Seen edge on, the veil would end in a hard line.
  float face_on = abs(dot(outward, normalize(u_eye.xz - xz + 1e-3)));
  emit(vec3(xz.x, ground_height(xz) + rise * i_height_draped_seed.x, xz.y), vec2(rays * face_on, rise));
}
