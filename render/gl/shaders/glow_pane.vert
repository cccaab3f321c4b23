#version 330 core
#include "effect_vertex.glsl"

layout(location = 0) in vec3 a_corner_opening;
// An ambient::Lamp.
layout(location = 1) in vec4 i_color_intensity;
layout(location = 2) in uint i_style;
layout(location = 3) in mat4x3 i_transform;

uniform samplerBuffer u_openings;  // OpeningTable
uniform int u_per_style;

void main() {
  int texel = 2 * (int(i_style) * u_per_style + int(a_corner_opening.z));
  bool is_known = texel < textureSize(u_openings);
  vec4 center_strength = is_known ? texelFetch(u_openings, texel) : vec4(0.0);
  vec4 across_height = is_known ? texelFetch(u_openings, texel + 1) : vec4(0.0);
  vec2 corner = a_corner_opening.xy;
  vec3 local = center_strength.xyz + 0.5 * (across_height.xyz * corner.x + vec3(0.0, across_height.w * corner.y, 0.0));
  emit(i_transform * vec4(local, 1.0), corner, vec4(i_color_intensity.rgb, i_color_intensity.a * center_strength.w), 0.0);
}
