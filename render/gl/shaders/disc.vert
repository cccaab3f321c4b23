#version 330 core
#include "effect_instance.glsl"

void main() {
#ifdef RIM_ONLY
  vec2 local = around() * (0.92 + 0.12 * a_grid.y);
#else
  vec2 local = around() * (0.5 + 0.5 * a_grid.y);
#endif
  vec3 world = i_center_radius.xyz + vec3(local.x, 0.0, local.y) * i_center_radius.w;
  world.y = mix(world.y, ground_height(world.xz), i_height_draped_seed.y) + i_height_draped_seed.x;
  world.y += dot(i_lean, local) * i_center_radius.w;
  emit(world, local);
}
