#version 330 core
#include "frame.glsl"
#include "ground_field.glsl"
#include "wind.glsl"

// Vertex and MeshInstance, in render/draw/mesh.h.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in uvec4 a_surface_tint_sway_glow;
layout(location = 5) in mat4x3 i_transform;
layout(location = 9) in vec4 i_wall;
layout(location = 10) in vec4 i_roof;
layout(location = 11) in vec4 i_paint;
layout(location = 12) in vec4 i_glow;

uniform float u_draped;

const uint kTintWall = 1u;
const uint kTintRoof = 2u;
const uint kTintPaint = 3u;

flat out float v_opacity;
#ifndef SHADOW_PASS
out vec3 v_position;
out vec3 v_normal;
out vec4 v_albedo_openness;
out vec3 v_emission;
#endif

void main() {
  vec3 world = i_transform * vec4(a_position, 1.0);
  world.y += u_draped * (ground_height(world.xz) - ground_height(i_transform[3].xz));
  float sway = float(a_surface_tint_sway_glow.z) / 255.0 * i_roof.a;
  float wave = wind_wave(world.xz);
  world += sway * wind_offset(world, wave);
  gl_Position = to_clip(world);
  v_opacity = i_paint.a;

#ifndef SHADOW_PASS
  // The cofactors carry normals through a scale that differs by axis.
  mat3 cofactors = mat3(cross(i_transform[1], i_transform[2]), cross(i_transform[2], i_transform[0]),
                        cross(i_transform[0], i_transform[1]));
  uint slot = a_surface_tint_sway_glow.y;
  vec3 tint = slot == kTintWall ? i_wall.rgb : slot == kTintRoof ? i_roof.rgb : slot == kTintPaint ? i_paint.rgb : vec3(1.0);
  v_position = world;
  v_normal = normalize(cofactors * a_normal);
  v_albedo_openness = vec4(to_linear(a_color.rgb * tint), a_color.a);
  v_emission = to_linear(i_glow.rgb) * (i_glow.a * float(a_surface_tint_sway_glow.w) / 255.0);
#endif
}
