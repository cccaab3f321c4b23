#version 330 core
#include "effect_fragment.glsl"

void main() {
  vec2 local = clamp(v_local, 0.0, 1.0);
  float upright = smoothstep(0.0, 0.3, local.y) * (1.0 - local.y) * (1.0 - local.y) * 1.8;
  o_color = glow(v_color.rgb, v_color.a * upright * local.x);
}
