// What the vertex shaders of EffectPass share. Their fragment shaders write premultiplied colour.

#include "vertex_light.glsl"

out vec3 v_position;
out vec2 v_local;
flat out vec4 v_color;
flat out float v_seed;

void emit(vec3 world, vec2 local, vec4 color, float seed) {
  v_position = world;
  light_vertex(world, vec3(0.0, 1.0, 0.0));
  v_local = local;
  v_color = color;
  v_seed = seed;
  // Sliding toward the eye moves nothing on screen, but wins the depth test against the ground.
  vec3 to_eye = u_eye - world;
  gl_Position = to_clip(world + to_eye * (u_depth_slide + 0.02 / length(to_eye)));
}
