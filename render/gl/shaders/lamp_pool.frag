#version 330 core
#include "effect_fragment.glsl"

void main() {
  float inside = max(1.0 - 1.08 * dot(v_local, v_local), 0.0);
  o_color = glow(v_color.rgb * 0.8, v_color.a * inside * inside * inside);
}
