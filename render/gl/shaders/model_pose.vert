#version 330 core
// One vertex is one joint of one rigged model. It samples two clips, cross-fades them, and writes
// the matrix from the vertices' space to the actor's. posed_joint() in model.h takes the same steps.

const int kJointTexels = 4;  // The rows of the inverse bind, and the parent.
const int kKeyTexels = 3;

// RigPoser::Job.
layout(location = 1) in vec3 i_frames_weight;
layout(location = 2) in uvec3 i_texel_count_first;

uniform samplerBuffer u_rigs;

out vec4 o_row_x;
out vec4 o_row_y;
out vec4 o_row_z;

// A key's columns are its rotation, translation and scale.
mat3x4 mixed(mat3x4 from, mat3x4 to, float share) {
  if (dot(from[0], to[0]) < 0.0) to[0] = -to[0];
  mat3x4 key = from + (to - from) * share;
  key[0] = normalize(key[0]);
  return key;
}

mat3x4 three_texels(int first) {
  return mat3x4(texelFetch(u_rigs, first), texelFetch(u_rigs, first + 1), texelFetch(u_rigs, first + 2));
}

mat3x4 key_at(float frame, int joint) {
  int count = int(i_texel_count_first.y);
  int from = int(i_texel_count_first.x) + kJointTexels * count + kKeyTexels * (int(frame) * count + joint);
  return mixed(three_texels(from), three_texels(from + kKeyTexels * count), fract(frame));
}

vec3 moved(mat3x4 key, vec3 vector) {
  vector *= key[2].xyz;
  return vector + 2.0 * cross(key[0].xyz, cross(key[0].xyz, vector) + key[0].w * vector);
}

void main() {
  int first = int(i_texel_count_first.x);
  int joint = min(int(i_texel_count_first.z) + gl_VertexID, int(i_texel_count_first.y) - 1);
  mat4x3 frame = transpose(three_texels(first + kJointTexels * joint));
  for (; joint >= 0; joint = min(joint - 1, int(texelFetch(u_rigs, first + kJointTexels * joint + 3).x))) {
    mat3x4 key = mixed(key_at(i_frames_weight.x, joint), key_at(i_frames_weight.y, joint), i_frames_weight.z);
    frame = mat4x3(moved(key, frame[0]), moved(key, frame[1]), moved(key, frame[2]),
                   moved(key, frame[3]) + key[1].xyz);
  }
  mat3x4 rows = transpose(frame);
  o_row_x = rows[0];
  o_row_y = rows[1];
  o_row_z = rows[2];
}
