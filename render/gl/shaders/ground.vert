#version 330 core
#include "frame.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_paint;  // Texture coordinates and layer.

uniform vec2 u_pattern_origin;  // Near the camera, where both textures start a repeat.

out vec3 v_position;
out vec3 v_normal;
out vec4 v_paint_pattern;
flat out float v_paint_layer;

// The game's hills are gentle. Lit as if steeper, they still read as hills under a high sun.
const float kRelief = 1.9;

void main() {
  gl_Position = to_clip(a_position);
  v_position = a_position;
  v_normal = normalize(a_normal * vec3(kRelief, 1.0, kRelief));
  v_paint_pattern = vec4(a_paint.xy, a_position.xz - u_pattern_origin);
  v_paint_layer = a_paint.z;
}
