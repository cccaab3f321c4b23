#version 330 core

in vec2 v_corner;
flat in vec4 v_color;

out vec4 o_color;

void main() {
  o_color = vec4(v_color.rgb, clamp(v_color.a * (1.0 - dot(v_corner, v_corner)), 0.0, 0.95));
}
