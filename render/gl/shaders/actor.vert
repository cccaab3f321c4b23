#version 330 core
// Looks its vertex up in the shape that this person has in the vertex's socket, and skins it with
// the bones that actor_pose.vert wrote. The layouts are those of actor_assets.h.
#include "frame.glsl"

const float kPositionsPerUnit = 16384.0;
const int kSwatchCount = 7;
const int kSwatchChoices = 16;
const int kGarmentSwatch = 4;  // The trim after it is picked by the same bits of the seed.
const int kGlowSwatch = 6;

layout(location = 0) in uint a_socket;
layout(location = 2) in vec4 i_slope_scale_opacity;
layout(location = 3) in vec4 i_frames_weight_shade;
layout(location = 4) in uint i_seed;
layout(location = 5) in uint i_shapes;  // A byte for each socket, the body's lowest.
layout(location = 6) in float i_coverage;

uniform isamplerBuffer u_shapes;
uniform samplerBuffer u_bones;
uniform samplerBuffer u_swatches;
uniform int u_columns;
uniform int u_first_actor;
uniform int u_bone_count;

flat out float v_opacity;
flat out float v_coverage;
#ifndef SHADOW_PASS
#include "vertex_light.glsl"

flat out vec4 v_albedo_glow;
out vec3 v_position;
out vec3 v_normal;
#endif

ivec4 signed_bytes(int word) {
  return ivec4(word << 24, word << 16, word << 8, word) >> 24;
}

mat3x4 bone_rows(int bone) {
  int first = 3 * ((u_first_actor + gl_InstanceID) * u_bone_count + bone);
  return mat3x4(texelFetch(u_bones, first), texelFetch(u_bones, first + 1),
                texelFetch(u_bones, first + 2));
}

void main() {
  int shape = int((i_shapes >> (8u * a_socket)) & 255u);
  ivec4 words = texelFetch(u_shapes, shape * u_columns + gl_VertexID);
  vec3 bind = vec3(ivec3(words.x << 16, words.x, words.y << 16) >> 16) / kPositionsPerUnit;
  ivec2 bones = signed_bytes(words.y).zw;
  ivec4 normal_weight = signed_bytes(words.z);
  float weight = float(normal_weight.w & 255) / 255.0;

  mat3x4 rows = bone_rows(bones.x) * (1.0 - weight) + bone_rows(bones.y) * weight;
  vec3 position = vec4(bind, 1.0) * rows;
  gl_Position = to_clip(position);
  v_opacity = i_slope_scale_opacity.w;
  v_coverage = i_coverage;

#ifndef SHADOW_PASS
  ivec4 color_swatch = signed_bytes(words.w) & 255;
  int choice = int(i_seed >> uint(8 + 4 * min(color_swatch.w, kGarmentSwatch))) & (kSwatchChoices - 1);
  int swatch = (int(i_shapes & 255u) * kSwatchCount + color_swatch.w) * kSwatchChoices + choice;
  vec3 color = vec3(color_swatch.rgb) / 255.0 * texelFetch(u_swatches, swatch).rgb;
  v_albedo_glow = vec4(to_linear(color * (1.0 - i_frames_weight_shade.w)),
                       color_swatch.w == kGlowSwatch ? 1.5 : 0.0);
  v_position = position;
  v_normal = normalize(vec4(normal_weight.xyz, 0.0) * rows);
  light_vertex(position, v_normal);
#endif
}
