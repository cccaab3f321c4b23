#version 330 core
// Hearth smoke: twenty wisps that follow one another up a wandering thread. With
// hearth_smoke.frag it needs no other file, texture or clock.
//
// Mesh:      twenty quads, counter-clockwise. a_wisp is (x, y, n), with corners at -1 and 1 and n
//            from 0 to 19.
// Instances: soi::ambient::Output::plumes as they lie in memory, in their order. Each attribute
//            starts at the member of Plume that its name starts with.
// State:     blend with (SRC_ALPHA, ONE_MINUS_SRC_ALPHA); test depth but do not write it.

layout(location = 0) in vec3 a_wisp;
layout(location = 1) in vec4 i_position_size;
layout(location = 2) in vec4 i_color_density;
layout(location = 3) in vec4 i_drift_clock_seed;
layout(location = 4) in vec2 i_intensity_opacity;
layout(location = 5) in float i_slenderness;  // May be left unbound.

uniform mat4 u_view;        // World to eye space, without scale; the eye looks along -Z.
uniform mat4 u_projection;  // Eye to clip space.

out vec2 v_corner;
out vec2 v_noise_at;
flat out vec4 v_color;
flat out float v_tatter;

const float kWisps = 20.0;
const float kClockPeriod = 64.0;  // soi::ambient::kPlumeClockPeriod
const float kRise = 3.0;          // soi::ambient::kPlumeRise
const float kTurn = 6.2831853;

// Whole numbers of cycles in one period of the clock leave no seam where it wraps.
vec2 waves(float birth, vec2 cycles, vec2 offsets) {
  return sin(kTurn * fract(birth * cycles / kClockPeriod + offsets * i_drift_clock_seed.w));
}

// Where smoke that left the outlet at `birth` is at `age`, in sizes. It rises straight while it is
// hot, and the wind takes it as it slows.
vec3 thread(float birth, float age) {
  vec2 wander = waves(birth, vec2(83.0, 67.0), vec2(7.0, 13.0)) +
                0.55 * waves(birth, vec2(181.0, 211.0), vec2(17.0, 5.0));
  vec2 drift = i_drift_clock_seed.xy;
  vec2 aside = drift * (age * (0.4 + 1.2 * age)) + wander * ((0.36 - 0.14 * i_slenderness) * age / (1.0 + 0.5 * age));
  // Seen from above, smoke that blew at the eye would pile up into a ball, so that part is damped.
  vec2 to_eye = vec2(u_view[0].z, u_view[2].z);
  aside -= to_eye * dot(aside, to_eye) * (0.65 / max(dot(to_eye, to_eye), 0.2));
  float rise = kRise * age * (1.2 - 0.2 * age) / (0.9 + 0.1 * dot(drift, drift));
  return vec3(aside.x, rise, aside.y);
}

vec3 dice(float number) {
  uvec3 bits = (uint(number) + uint(i_drift_clock_seed.w * 65535.0) * 1283u + 1u) *
               uvec3(0x9E3779B1u, 0x85EBCA6Bu, 0xC2B2AE35u);
  bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
  return vec3((bits ^ (bits >> 13u)) & 0xFFFFu) / 65535.0;
}

void main() {
  float life = i_drift_clock_seed.z + a_wisp.z / kWisps;
  float age = fract(life);
  float number = mod(floor(life), kClockPeriod) * kWisps - a_wisp.z + kWisps;
  float birth = number / kWisps;
  vec3 luck = dice(number);
  float size = i_position_size.w;

  vec3 stray = vec3(luck.x - 0.5, 0.0, luck.y - 0.5) * (0.4 * age * age * (1.0 - 0.6 * i_slenderness));
  vec3 center = (u_view * vec4(i_position_size.xyz + size * (thread(birth, age) + stray), 1.0)).xyz;
  vec3 course = mat3(u_view) * (thread(birth - 0.04, age + 0.04) - thread(birth + 0.04, age - 0.04));

  // A wisp lies along the thread as it is seen, and is round where the thread points at the eye.
  bool orthographic = u_projection[2].w == 0.0;
  vec2 seen = course.xy - center.xy * (orthographic ? 0.0 : course.z / center.z) + vec2(0.0, 1e-4);
  vec2 along = normalize(seen);
  // A far thread is drawn stouter, or it would be lost among the roofs.
  float far = smoothstep(10.0, 45.0, (orthographic ? 2.4 / abs(u_projection[1].y) : length(center)) / size);
  float half_width = (0.12 + 0.46 * age + far * min(0.04 + 0.3 * age, 0.12)) * (0.8 + 0.4 * luck.z);
  half_width *= 1.0 - 0.5 * i_slenderness;
  float half_length = half_width + length(seen) * min(0.1 + 7.0 * age, 1.15);
  vec2 corner = a_wisp.xy * vec2(half_width, half_length);
  vec3 eye_space = center + size * vec3(corner.x * vec2(along.y, -along.x) + corner.y * along, 0.0);

  // Sliding toward the eye moves nothing on screen, but keeps the roof from cutting the quad.
  float slide = size * (0.1 + half_length);
  eye_space = orthographic ? eye_space + vec3(0.0, 0.0, slide) : eye_space * max(1.0 - slide / length(center), 0.1);
  gl_Position = u_projection * vec4(eye_space, 1.0);

  vec2 puffs = waves(birth, vec2(163.0, 277.0), vec2(3.0, 11.0));
  float body = mix(1.0, smoothstep(-1.3, 0.9, puffs.x + 0.6 * puffs.y), min(0.45 + 2.2 * age, 0.93));
  float fade = smoothstep(0.0, 0.035, age) * (1.0 - age * age) * (1.0 - 0.6 * age);
  // The faintest wisps are the largest, so they are faded to nothing early and not drawn.
  float thickness = clamp(1.25 * body * fade - 0.07, 0.0, 0.8);
  if (thickness == 0.0) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
  float fire = smoothstep(0.0, 0.85, i_intensity_opacity.x);
  // Limewash hides pale smoke and tile hides dark, so a far thread is denser and has some of each.
  vec3 sooty = mix(vec3(1.0), vec3(0.58, 0.59, 0.61), (0.3 + 0.7 * far) * smoothstep(0.25, 0.9, luck.y));
  thickness *= 1.0 + 0.3 * far;
  v_color = vec4(i_color_density.rgb * sooty, thickness * fire * i_color_density.a * i_intensity_opacity.y);
  v_corner = a_wisp.xy;
  v_noise_at = a_wisp.xy * vec2(1.3, 1.9) + luck.xy * 40.0 + vec2(luck.z - 0.5, -1.0) * (2.0 * age);
  v_tatter = 0.7 + 0.6 * age;
}
