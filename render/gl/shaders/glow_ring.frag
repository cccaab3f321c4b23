#version 330 core
#include "effect_fragment.glsl"

void main() {
  // A soft front with a wake behind it, uneven so that it reads as light and not as a hoop.
  float from_middle = length(v_local);
  float wake = smoothstep(0.805, 0.99, from_middle);
  float front = 1.0 - smoothstep(0.96, 1.035, from_middle);
  float uneven = 0.75 + 0.25 * sin(v_local.x * 7.0 + 1.0) * sin(v_local.y * 6.0);
  o_color = glow(v_color.rgb, v_color.a * wake * wake * front * uneven);
}
