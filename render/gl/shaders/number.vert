#version 330 core
#include "frame.glsl"

// Pixels, counted from the top left.
layout(location = 0) in vec2 a_corner;
layout(location = 1) in vec4 i_cell;  // In the atlas: left, top, width, height.
layout(location = 2) in vec3 i_corner_alpha;

out vec2 v_texel;
flat out float v_alpha;

void main() {
  vec2 within = (vec2(a_corner.x, -a_corner.y) * 0.5 + 0.5) * i_cell.zw;
  vec2 clip = (i_corner_alpha.xy + within) / u_viewport * 2.0 - 1.0;
  gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
  v_texel = i_cell.xy + within;
  v_alpha = i_corner_alpha.z;
}
