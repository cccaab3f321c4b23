#version 330 core
#include "vertex_light.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec4 a_paint;  // Texture coordinates, layer, and the depth of water.

uniform vec3 u_grain_map;  // xy: where a repeat starts, near the camera. z: repeats per unit.

out vec3 v_position;
out vec3 v_normal;
out vec4 v_paint_grain;
flat out float v_paint_layer;
#ifdef WATER
out float v_water_depth;
#endif

// The game's hills are gentle. Lit as if steeper, they still read as hills under a high sun.
const float kRelief = 2.2;

void main() {
  gl_Position = to_clip(a_position);
  v_position = a_position;
  v_normal = normalize(a_normal * vec3(kRelief, 1.0, kRelief));
  light_vertex(v_position, v_normal);
  v_paint_grain = vec4(a_paint.xy, (a_position.xz - u_grain_map.xy) * u_grain_map.z);
  v_paint_layer = a_paint.z;
#ifdef WATER
  v_water_depth = a_paint.w;
#endif
}
