#version 330 core
#include "effect_fragment.glsl"

void main() {
  // A bright front with a wake behind it.
  float from_middle = length(v_local);
  float wake = smoothstep(0.885, 1.0, from_middle);
  o_color = glow(v_color.rgb, v_color.a * wake * wake * (1.0 - smoothstep(0.99, 1.015, from_middle)));
}
