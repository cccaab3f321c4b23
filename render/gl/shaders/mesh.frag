#version 330 core
#include "lighting.glsl"

flat in float v_opacity;
in vec3 v_position;
in vec3 v_normal;
in vec4 v_albedo_openness;
in vec3 v_emission;

out vec4 o_color;

void main() {
  vec3 normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
  vec4 surface = clamp(v_albedo_openness, 0.0, 1.0);
  o_color = vec4(shade(Material(v_position, normal, surface.rgb, surface.a, 0.0, max(v_emission, 0.0))), v_opacity);
}
