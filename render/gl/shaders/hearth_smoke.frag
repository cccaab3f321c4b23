#version 330 core
// One wisp of hearth smoke; hearth_smoke.vert describes the inputs. The colour is sRGB as the
// plume gives it, unlit, with alpha that is not premultiplied.

in vec2 v_corner;
in vec2 v_noise_at;
flat in vec4 v_color;
flat in float v_tatter;

out vec4 o_color;

// Two value noises, from -0.5 to 0.5.
vec2 noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 within = at - cell;
  within *= within * (3.0 - 2.0 * within);
  vec4 corners = fract((cell.x + cell.y * 17.0 + vec4(0.0, 1.0, 17.0, 18.0)) * 0.1031);
  corners = fract(corners * (corners + 33.33) * 7.7);
  vec4 others = fract(corners * 13.7);
  vec4 rows = mix(vec4(corners.xz, others.xz), vec4(corners.yw, others.yw), within.x);
  return mix(rows.xz, rows.yw, within.y) - 0.5;
}

void main() {
  vec2 swirl = noise(v_noise_at) * v_tatter;
  float inside = max(1.0 - dot(v_corner, v_corner), 0.0);
  // The core bends with the noise, so that a wisp is a curl rather than a ball.
  float off_core = 1.15 * v_corner.x + 1.5 * swirl.x;
  float core = max(1.0 - abs(off_core), 0.0);
  float cover = inside * mix(inside, 1.0, 0.35) * core * (0.5 + core) * max(1.0 + 1.5 * swirl.y, 0.0);
  // Light and dark curls together show against both tile and limewash.
  o_color = vec4(v_color.rgb * (0.94 - 0.3 * swirl.x), min(v_color.a * cover, 1.0));
}
