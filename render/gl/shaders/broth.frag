#version 330 core
#include "effect_fragment.glsl"

void main() {
  vec2 lobes = sin(v_local.yx * vec2(4.3, 5.1) + v_seed * vec2(31.0, 57.0));
  float wet = 1.0 - smoothstep(0.78, 0.88, length(v_local + 0.07 * lobes));
  // Only the outline is the disc's own. The rest lies on the ground, so overlaps show no seam.
  vec2 at = mod(v_position.xz, 64.0);
  vec2 swirl = sin(at * 13.0 + 1.6 * sin(at.yx * 9.0));
  vec2 bits = sin(at * 61.0 + 1.1 * sin(at.yx * 37.0) + swirl);
  float morsel = smoothstep(0.76, 0.92, abs(bits.x * bits.y)) * step(0.1, swirl.x);
  vec3 broth = to_linear(v_color.rgb) * (0.9 + 0.12 * swirl.x * swirl.y);
  // Herbs and barley, steeped in whatever colour the broth is tuned to.
  vec3 albedo = mix(broth, broth * (bits.x > 0.0 ? vec3(0.2, 0.9, 0.8) : vec3(1.6, 3.4, 6.0)), morsel);
  vec3 sheen = u_sky_color * (0.14 * smoothstep(0.5, 1.0, swirl.x * swirl.y));
  vec3 color = shade(Material(v_position, vec3(0.0, 1.0, 0.0), albedo, 0.9, 0.0, sheen));
  o_color = vec4(color, 1.0) * (v_color.a * wet);
}
