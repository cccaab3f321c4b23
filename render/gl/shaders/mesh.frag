#version 330 core
#ifdef DISSOLVING
#include "dissolve.glsl"
flat in float v_coverage;
#endif
#include "lighting.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_albedo_openness;
in vec3 v_emission;
flat in vec4 v_layer_wear_wrap_opacity;

#include "mesh_surface.glsl"

out vec4 o_color;

void main() {
  o_color = mesh_color(texture(u_detail, vec3(v_uv, v_layer_wear_wrap_opacity.x)));
#ifdef DISSOLVING
  dissolve(v_coverage);
#endif
}
