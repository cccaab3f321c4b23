#version 330 core
#include "lighting.glsl"
#include "model_surface.glsl"

uniform float u_wrap;

flat in float v_opacity;
flat in vec3 v_emission;
in vec3 v_position;
in vec3 v_normal;

out vec4 o_color;

void main() {
  o_color = vec4(shade(Material(v_position, v_normal, model_albedo(), 1.0, u_wrap, v_emission)), v_opacity);
}
