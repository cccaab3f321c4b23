#version 330 core
// Lamplight in a doorway or a window: brightest low in the middle, as from a flame in the room.
#include "effect_fragment.glsl"

void main() {
  vec2 edge = clamp((1.0 - abs(v_local)) * 9.0, 0.0, 1.0);
  vec2 from_flame = v_local - vec2(0.0, -0.3);
  float near = 1.0 / (1.0 + 0.8 * dot(from_flame, from_flame));
  o_color = glow(v_color.rgb * mix(vec3(0.9, 0.7, 0.5), vec3(1.0), near), v_color.a * edge.x * edge.y * near);
}
