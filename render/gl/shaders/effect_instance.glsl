// An EffectInstance, on a grid.

#include "effect_vertex.glsl"
#include "ground_field.glsl"

layout(location = 0) in vec2 a_grid;  // -1 to 1.
layout(location = 1) in vec4 i_center_radius;
layout(location = 2) in vec4 i_color;  // sRGB and alpha.
layout(location = 3) in vec3 i_height_draped_seed;
layout(location = 4) in vec2 i_lean;

// The grid's x as a direction, once around.
vec2 around() {
  float angle = 6.2831853 * fract(a_grid.x * 0.5 + 0.5);
  return vec2(cos(angle), sin(angle));
}

void emit(vec3 world, vec2 local) {
  emit(world, local, i_color, i_height_draped_seed.z);
}
