#version 330 core
// One vertex is one bone of one person. It samples two baked clips, cross-fades them, and writes
// the matrix from the bind pose to the world. posed_skeleton.cpp takes the same steps on the CPU.

const int kMaxBones = 32;

// The pairs of bones from u_first_leg_bone on. The shins lie between the last two.
const int kThigh = 0;
const int kKnee = 1;
const int kFoot = 3;

layout(location = 1) in vec4 i_position_yaw;
layout(location = 2) in vec4 i_slope_scale_opacity;
layout(location = 3) in vec4 i_frames_weight_shade;

uniform samplerBuffer u_keys;
uniform int u_bone_count;
uniform int u_first_leg_bone;
uniform vec4 u_links[kMaxBones];  // xyz: the joint in the bind pose. w: the anchor, or below 0.

out vec4 o_row_x;
out vec4 o_row_y;
out vec4 o_row_z;

struct Key {
  vec4 rotation;
  vec4 offset_size;
};

vec3 rotate_by(vec4 quaternion, vec3 vector) {
  return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}

Key key_at(float frame, int bone) {
  int from = 2 * (int(frame) * u_bone_count + bone);
  int to = from + 2 * u_bone_count;
  float share = fract(frame);
  return Key(mix(texelFetch(u_keys, from), texelFetch(u_keys, to), share),
             mix(texelFetch(u_keys, from + 1), texelFetch(u_keys, to + 1), share));
}

Key cross_faded(int bone) {
  Key current = key_at(i_frames_weight_shade.x, bone);
  Key previous = key_at(i_frames_weight_shade.y, bone);
  if (dot(current.rotation, previous.rotation) < 0.0) previous.rotation = -previous.rotation;
  float weight = i_frames_weight_shade.z;
  return Key(normalize(mix(current.rotation, previous.rotation, weight)),
             mix(current.offset_size, previous.offset_size, weight));
}

// The bone in the actor's space: three scaled axes and the joint.
mat4x3 blended_frame(int bone) {
  Key key = cross_faded(bone);
  vec3 joint = vec3(0.0);
  vec3 offset = key.offset_size.xyz;
  for (int anchor = int(u_links[bone].w); anchor >= 0; anchor = int(u_links[anchor].w)) {
    Key from = cross_faded(anchor);
    joint += rotate_by(from.rotation, offset);
    offset = from.offset_size.xyz;
  }
  mat3 axes = mat3(key.offset_size.w);
  return mat4x3(rotate_by(key.rotation, axes[0]), rotate_by(key.rotation, axes[1]),
                rotate_by(key.rotation, axes[2]), joint + offset);
}

// Blended legs would shorten. This gives them back their lengths and leaves the foot where it is.
mat4x3 leg_frame(int side, int part) {
  int thigh = u_first_leg_bone + side;
  int knee = thigh + 2 * kKnee;
  int foot = thigh + 2 * kFoot;
  float upper = u_links[thigh].y - u_links[knee].y;
  float lower = u_links[knee].y - u_links[foot].y;
  vec3 hip = blended_frame(thigh)[3];
  vec3 ankle = cross_faded(foot).offset_size.xyz;

  float reach = distance(hip, ankle);
  vec3 down = (ankle - hip) / reach;
  vec3 forward = normalize(cross(down, rotate_by(cross_faded(knee).rotation, vec3(1.0, 0.0, 0.0))));
  vec3 hinge = cross(forward, down);
  float ahead = (upper * upper - lower * lower + reach * reach) / (2.0 * reach);
  vec3 joint = hip + down * ahead + forward * sqrt(max(upper * upper - ahead * ahead, 0.0));

  vec3 up = normalize(part == kThigh ? hip - joint : part == kKnee ? -down : joint - ankle);
  return mat4x3(hinge, up, cross(hinge, up), part == kThigh ? hip : joint);
}

vec3 sheared(vec2 level) {
  return vec3(level.x, dot(level, i_slope_scale_opacity.xy), level.y);
}

void main() {
  int in_legs = gl_VertexID - u_first_leg_bone;
  mat4x3 frame = in_legs >= 0 && in_legs < 2 * kFoot ? leg_frame(in_legs & 1, in_legs >> 1)
                                                     : blended_frame(gl_VertexID);
  frame[3] -= mat3(frame) * u_links[gl_VertexID].xyz;

  float sine = sin(i_position_yaw.w);
  float cosine = cos(i_position_yaw.w);
  mat3 to_world = mat3(sheared(vec2(cosine, -sine)), vec3(0.0, 1.0, 0.0), sheared(vec2(sine, cosine)));
  frame = to_world * frame * i_slope_scale_opacity.z;
  frame[3] += i_position_yaw.xyz;

  mat3x4 rows = transpose(frame);
  o_row_x = rows[0];
  o_row_y = rows[1];
  o_row_z = rows[2];
}
