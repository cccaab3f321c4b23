#version 330 core
#include "lighting.glsl"
#include "model_surface.glsl"

uniform float u_wrap;  // Above 0 for an actor.

flat in float v_opacity;
flat in vec3 v_emission;
in vec3 v_position;
in vec3 v_normal;

out vec4 o_color;

void main() {
  vec3 albedo = model_albedo();
  vec3 emission = v_emission + moon_fill(albedo) * sign(u_wrap);
  o_color = vec4(shade(Material(v_position, v_normal, albedo, 1.0, u_wrap, emission)), v_opacity);
}
