#version 330 core
#include "effect_instance.glsl"

void main() {
  vec2 aside = i_lean * (a_grid.x * i_center_radius.w);
  emit(i_center_radius.xyz + vec3(aside.x, a_grid.y * i_height_draped_seed.x, aside.y), a_grid);
}
