// What the vertex shaders of EffectPass share. Their fragment shaders write premultiplied colour.

#include "vertex_light.glsl"
#include "ground_field.glsl"

layout(location = 0) in vec2 a_grid;  // -1 to 1.
layout(location = 1) in vec4 i_center_radius;
layout(location = 2) in vec4 i_color;  // sRGB and alpha.
layout(location = 3) in vec3 i_height_draped_seed;
layout(location = 4) in vec2 i_lean;

out vec3 v_position;
out vec2 v_local;
flat out vec4 v_color;
flat out float v_seed;

// The grid's x as a direction, once around.
vec2 around() {
  float angle = 6.2831853 * fract(a_grid.x * 0.5 + 0.5);
  return vec2(cos(angle), sin(angle));
}

void emit(vec3 world, vec2 local) {
  v_position = world;
  light_vertex(world, vec3(0.0, 1.0, 0.0));
  v_local = local;
  v_color = i_color;
  v_seed = i_height_draped_seed.z;
  // Sliding toward the eye moves nothing on screen, but wins the depth test against the ground.
  vec3 to_eye = u_eye - world;
  gl_Position = to_clip(world + to_eye * (u_depth_slide + 0.02 / length(to_eye)));
}
