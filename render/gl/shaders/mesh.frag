#version 330 core
#include "lighting.glsl"

uniform sampler2DArray u_detail;  // See DetailPainter.

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_albedo_openness;
in vec3 v_emission;
flat in vec4 v_layer_wear_wrap_opacity;

out vec4 o_color;

const vec3 kGrime = vec3(0.78, 0.86, 0.95);  // What a full stain absorbs.

void main() {
  vec4 detail = texture(u_detail, vec3(v_uv, v_layer_wear_wrap_opacity.x));
  // At a multisampled edge the inputs are extrapolated, and may leave their range.
  vec4 surface = clamp(v_albedo_openness, 0.0, 1.0);
  vec3 albedo = surface.rgb * (2.0 * detail.rgb) * (1.0 - kGrime * (detail.a * v_layer_wear_wrap_opacity.y));
  Material material = Material(v_position, v_normal, albedo, surface.a, v_layer_wear_wrap_opacity.z, clamp(v_emission, 0.0, 1.0));
  o_color = vec4(shade(material), v_layer_wear_wrap_opacity.w);
}
