#version 330 core
#include "lighting.glsl"

// See GroundTile::paint() and GroundTextures for the channels.
uniform sampler2DArray u_paint;
uniform sampler2D u_grain;
uniform sampler2D u_mottle;
uniform vec2 u_repeats;  // Per world unit, of the grain and the mottle.

in vec3 v_position;
in vec3 v_normal;
in vec4 v_paint_pattern;
flat in float v_paint_layer;

out vec4 o_color;

// Linear.
const vec3 kStraw = vec3(0.345, 0.275, 0.095);
const vec3 kGreen = vec3(0.125, 0.175, 0.042);
const vec3 kLoam = vec3(0.300, 0.195, 0.100);
const vec3 kDust = vec3(0.430, 0.310, 0.175);
const vec3 kWarmStone = vec3(0.560, 0.480, 0.360);
const vec3 kCoolStone = vec3(0.470, 0.440, 0.390);

// A turn that sets the mottle askew to the grain, and repeats exactly after five spans.
const mat2 kAskew = mat2(0.8, 0.6, -0.6, 0.8);

float ramp(float value, float steepness) { return clamp(value * steepness + 0.5, 0.0, 1.0); }

void main() {
  vec4 paint = textureLod(u_paint, vec3(v_paint_pattern.xy, v_paint_layer), 0.0);
  vec4 grain = texture(u_grain, v_paint_pattern.zw * u_repeats.x, -0.6);
  vec4 mottle = texture(u_mottle, kAskew * v_paint_pattern.zw * u_repeats.y) - 0.5;
  float blades = grain.r - 0.5;

  float green = ramp(paint.a - 0.5 + 0.4 * mottle.g + 0.3 * mottle.r - 0.4 * blades, 1.35);
  vec3 grass = mix(kStraw, kGreen, green) * (1.0 + 1.25 * blades - 0.28 * mottle.r);
  vec3 earth = mix(kLoam, kDust, ramp(paint.r - 0.62 + 0.45 * mottle.a, 1.8)) * (0.5 + grain.g);

  // The tallest blades and thickest clumps are the last to give way.
  float bare = ramp(paint.r - 0.48 + 0.3 * mottle.b - 0.16 * mottle.r - 0.5 * blades, 3.6);
  vec3 albedo = mix(grass, earth, bare);

  // Paving ends stone by stone, and soil fills the joints.
  float slab = ramp(paint.g - grain.a, 9.0) * min(paint.g * 8.0, 1.0);
  vec3 stone = mix(kWarmStone, kCoolStone, grain.a) * (grain.b * (1.0 + 0.25 * mottle.g));
  vec3 paving = mix(albedo * 0.5, stone, ramp(grain.b - 0.25, 2.5));
  albedo = mix(albedo, paving, slab * (0.9 - 0.5 * max(mottle.a, 0.0)));

  float openness = paint.b;
  o_color = vec4(shade(Material(v_position, v_normal, albedo * (0.4 + 0.6 * openness), openness, 0.0, vec3(0.0))), 1.0);
}
