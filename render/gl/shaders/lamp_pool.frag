#version 330 core
#include "effect_fragment.glsl"

void main() {
  float inside = max(1.0 - 1.08 * dot(v_local, v_local), 0.0);
  o_color = glow(v_color.rgb * vec3(0.8, 0.85, 0.7), v_color.a * inside * inside * inside);
  // It hides more than other glows do: amber added to blue moonlight would be pink.
  o_color.a *= 1.5;
}
