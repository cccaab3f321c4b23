#version 330 core
#ifdef DISSOLVING
#include "dissolve.glsl"
flat in float v_coverage;
#endif
#include "lighting.glsl"

// Light bends round skin and cloth, which keeps a small figure's colours readable on its dark side.
const float kWrap = 0.35;

flat in float v_opacity;
flat in vec4 v_albedo_glow;
in vec3 v_position;
in vec3 v_normal;

out vec4 o_color;

void main() {
  vec3 albedo = v_albedo_glow.rgb;
  vec3 emission = albedo * v_albedo_glow.a + moon_fill(albedo);
  o_color = vec4(shade(Material(v_position, v_normal, albedo, 1.0, kWrap, emission)), v_opacity);
#ifdef DISSOLVING
  dissolve(v_coverage);
#endif
}
