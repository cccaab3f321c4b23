#version 330 core
#include "effect_fragment.glsl"

void main() {
  vec2 lobes = sin(v_local.yx * vec2(4.3, 5.1) + v_seed * vec2(31.0, 57.0));
  float from_middle = length(v_local + 0.07 * lobes);
  float wet = 1.0 - smoothstep(0.78, 0.88, from_middle);
  float liquid = 1.0 - smoothstep(0.55, 0.78, from_middle);
  vec3 albedo = to_linear(v_color.rgb) * (0.8 + 0.2 * liquid);
  vec3 sheen = u_sky_color * (0.12 * liquid * smoothstep(0.3, 0.9, lobes.x * lobes.y));
  vec3 color = shade(Material(v_position, vec3(0.0, 1.0, 0.0), albedo, 0.9, 0.0, sheen));
  o_color = vec4(color, 1.0) * (v_color.a * wet);
}
