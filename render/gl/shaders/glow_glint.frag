#version 330 core
#include "effect_fragment.glsl"

void main() {
  vec2 away = abs(v_local);
  float halo = max(1.0 - length(away), 0.0);
  float star = halo * max(1.0 - 14.0 * away.x * away.y, 0.0);
  o_color = glow(mix(v_color.rgb, vec3(1.0), halo), v_color.a * min(1.6 * star + 0.5 * halo * halo, 1.0));
}
