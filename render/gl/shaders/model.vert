#version 330 core
#include "frame.glsl"
#include "ground_field.glsl"

// ModelVertex in model.h, and ModelInstance in model_queue.h.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in uvec4 a_joints;
layout(location = 5) in vec4 a_weights;
layout(location = 6) in mat4x3 i_transform;
layout(location = 10) in vec4 i_coat;
layout(location = 11) in vec4 i_glow;
layout(location = 12) in float i_shade;
layout(location = 13) in uint i_first_matrix;

const vec3 kEmber = vec3(0.42, 0.38, 0.38);  // As in mesh.vert.

uniform samplerBuffer u_matrices;  // What model_pose.vert wrote.
uniform float u_glows;
uniform float u_footing;  // A building's vertices below this height reach down to the ground.
uniform vec2 u_shear_fade;  // See shear_fade().

flat out float v_opacity;
out vec2 v_uv;
out vec4 v_albedo;
#ifndef SHADOW_PASS
#include "vertex_light.glsl"

out vec3 v_position;
out vec3 v_normal;
flat out vec3 v_emission;
#endif

mat3x4 joint_rows(uint joint) {
  int first = 3 * int(i_first_matrix + joint);
  return mat3x4(texelFetch(u_matrices, first), texelFetch(u_matrices, first + 1),
                texelFetch(u_matrices, first + 2));
}

void main() {
  vec3 position = a_position;
  vec3 normal = a_normal;
#ifdef SKINNED
  mat3x4 rows = joint_rows(a_joints.x) * a_weights.x + joint_rows(a_joints.y) * a_weights.y;
  if (a_weights.z > 0.0) rows += joint_rows(a_joints.z) * a_weights.z + joint_rows(a_joints.w) * a_weights.w;
  position = vec4(position, 1.0) * rows;
  normal = vec4(normal, 0.0) * rows;
#endif
  vec3 world = i_transform * vec4(position, 1.0);
#ifdef SKINNED
  world.y -= dot(vec2(i_transform[0].y, i_transform[2].y), position.xz) *
             smoothstep(u_shear_fade.x, u_shear_fade.y, position.y);
#endif
#ifdef DRAPED
  world.y += ground_height(world.xz) - ground_height(i_transform[3].xz);
#elif defined(FOOTED)
  if (position.y < u_footing) world.y = min(world.y, ground_height(world.xz));
#endif
  gl_Position = to_clip(world);
  v_opacity = i_coat.a;
  v_uv = a_uv;
  v_albedo = vec4(to_linear(a_color.rgb * mix(vec3(1.0), i_coat.rgb, a_color.a) * (1.0 - i_shade)), a_color.a);

#ifndef SHADOW_PASS
  // The cofactors carry normals through shear, and through a scale that differs by axis.
  mat3 cofactors = mat3(cross(i_transform[1], i_transform[2]), cross(i_transform[2], i_transform[0]),
                        cross(i_transform[0], i_transform[1]));
  v_position = world;
  v_normal = normalize(cofactors * normal);
  v_emission = to_linear(i_glow.rgb) * kEmber * (i_glow.a * u_glows);
#ifdef TWO_SIDED
  // A sheet is lit on the side that is seen. Exporters mark solid shapes as two-sided too, and their
  // smooth normals lean a little way past the outline, so those are only mirrored toward the eye.
  vec3 to_eye = normalize(u_eye - world);
  float away = -dot(v_normal, to_eye);
  if (away > 0.0) v_normal = away > 0.45 ? -v_normal : v_normal + 2.0 * away * to_eye;
#endif
  light_vertex(world, v_normal);
#endif
}
