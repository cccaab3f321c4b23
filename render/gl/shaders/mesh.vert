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
layout(location = 13) in float i_coverage;

// Two programs draw the parts of one mesh, and their shared edges must meet exactly.
invariant gl_Position;

const uint kTintWall = 1u;
const uint kTintRoof = 2u;
const uint kTintPaint = 3u;
const uint kSurfaceCloth = 7u;
const uint kSurfaceStraw = 8u;
const uint kSurfaceFoliage = 10u;
const float kDetailSpan = 2.0;
const vec3 kEmber = vec3(0.42, 0.38, 0.38);  // Lamplight after a bounce off the room's walls.

#ifdef FADING
flat out float v_opacity;
flat out float v_coverage;
#elif defined(DISSOLVING)
uniform float u_coverage;  // Multiplies the instance's.
flat out float v_coverage;
#endif
#ifndef SHADOW_PASS
#include "vertex_light.glsl"

uniform bool u_two_sided;

out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_albedo_openness;
out vec3 v_emission;
flat out vec4 v_layer_wear_wrap_opacity;

#ifdef VERTEX_LIT
centroid out vec3 v_color;

vec2 pixel_place() {
  return clamp(gl_Position.xy / gl_Position.w * 0.5 + 0.5, 0.0, 0.999) * u_viewport;
}

#include "lighting_model.glsl"
#include "mesh_surface.glsl"
#endif
#endif

vec3 tint_of(uint slot) {
  if (slot == kTintWall) return i_wall.rgb;
  if (slot == kTintRoof) return i_roof.rgb;
  return slot == kTintPaint ? i_paint.rgb : vec3(1.0);
}

void main() {
  vec3 world = i_transform * vec4(a_position, 1.0);
  float sheen = 1.0;
#ifdef DRAPED
  world.y += ground_height(world.xz) - ground_height(i_transform[3].xz);
#endif
#ifdef SWAYING
  float sway = float(a_surface_tint_sway_glow.z) / 255.0 * i_roof.a;
  float wave = wind_wave(world.xz);
  world += sway * wind_offset(world, wave);
  // Bent stalks and turned leaves show their pale side, which is what makes a gust visible.
  sheen += 0.24 * wave * min(sway * u_wind_strength, 1.0);
#endif
  gl_Position = to_clip(world);
#ifdef FADING
  v_opacity = i_paint.a;
  v_coverage = i_coverage;
#elif defined(DISSOLVING)
  v_coverage = i_coverage * u_coverage;
#endif

#ifndef SHADOW_PASS
  // The cofactors carry normals through shear, and through a scale that differs by axis.
  mat3 cofactors = mat3(cross(i_transform[1], i_transform[2]), cross(i_transform[2], i_transform[0]),
                        cross(i_transform[0], i_transform[1]));
  // No two copies show the same stains. Courses of stone stay level with the model's base.
  v_uv = a_uv / kDetailSpan + vec2(fract(dot(i_wall, vec4(31.7, 47.3, 23.9, 71.3))), 0.0);
  uint surface = a_surface_tint_sway_glow.x;
  bool plant = surface == kSurfaceStraw || surface == kSurfaceFoliage;
  bool thin = plant || surface == kSurfaceCloth;
  // A sheet is lit on the side that is seen. Blades and leaves keep the normals of their clump.
  vec3 normal = normalize(cofactors * a_normal);
  if (u_two_sided && !plant && dot(normal, u_eye - world) < 0.0) normal = -normal;
  light_vertex(world, normal);
  v_position = world;
  v_normal = normal;
  v_albedo_openness = vec4(to_linear(a_color.rgb * tint_of(a_surface_tint_sway_glow.y)) * sheen, a_color.a);
  v_emission = to_linear(i_glow.rgb) * kEmber * (i_glow.a * float(a_surface_tint_sway_glow.w) / 255.0);
  // Ripe wheat stays golden by moonlight. That rides in the layer's fraction, which a sampler rounds off.
  float golden = surface == kSurfaceStraw && a_surface_tint_sway_glow.y == kTintPaint ? 0.75 : 0.0;
  v_layer_wear_wrap_opacity = vec4(float(surface) + golden / 4.0, 0.12 + 0.6 * i_wall.a, thin ? 0.5 : 0.0, i_paint.a);
#ifdef VERTEX_LIT
  v_color = mesh_color(textureLod(u_detail, vec3(v_uv, float(surface)), 3.0)).rgb;
#endif
#endif
}
