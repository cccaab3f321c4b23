#version 330 core
#include "effect_fragment.glsl"

flat in vec3 v_phases;

// 1 in the heart of one tongue, and 0 at its edge.
float tongue(vec2 at, float height, float phase) {
  float rise = (at.y + 0.12) / height;
  float sway = 0.09 * rise * (sin(5.0 * rise - phase) + 0.6 * sin(v_phases.z + phase));
  float half_width = 0.52 * sqrt(max(rise, 0.0)) * (1.0 - rise) * height;
  return clamp((half_width - abs(at.x - sway)) * 5.5, 0.0, 1.0);
}

void main() {
  vec2 at = v_local / mix(0.45, 1.0, v_color.a);
  vec3 leap = sin(v_phases);
  float heat = max(tongue(at, 1.1 + 0.12 * leap.x, v_phases.y),
                   max(tongue(at + vec2(0.17, 0.0), 0.72 + 0.14 * leap.y, v_phases.x),
                       tongue(at - vec2(0.17, 0.0), 0.72 - 0.14 * leap.z, v_phases.x + 2.0)));
  vec3 color = mix(mix(vec3(0.95, 0.3, 0.05), vec3(1.0, 0.66, 0.15), smoothstep(0.05, 0.45, heat)),
                   vec3(1.0, 0.94, 0.62), smoothstep(0.45, 0.95, heat));
  float body = smoothstep(0.0, 0.16, heat) * min(3.0 * v_color.a, 1.0);
  float near = max(1.0 - length(v_local - vec2(0.0, 0.35)) / 1.5, 0.0);
  float halo = near * near * v_color.a * (0.14 + 0.4 * u_night);
  vec4 flame = glow(color, body);
  flame.a /= 0.6;
  o_color = flame + glow(vec3(1.0, 0.55, 0.18), halo) * (1.0 - flame.a);
}
