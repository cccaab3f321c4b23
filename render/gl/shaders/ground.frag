#version 330 core
#include "lighting.glsl"

// See GroundTile::paint() and GroundGrain for the channels.
uniform sampler2DArray u_paint;
uniform sampler2D u_grain;

in vec3 v_position;
in vec3 v_normal;
in vec4 v_paint_grain;
flat in float v_paint_layer;
#ifdef WATER
#include "water.glsl"
in float v_water_depth;
#endif

out vec4 o_color;

// Linear.
const vec3 kStraw = vec3(0.410, 0.315, 0.108);
const vec3 kGreen = vec3(0.140, 0.172, 0.052);
const vec3 kLoam = vec3(0.345, 0.230, 0.115);
const vec3 kDust = vec3(0.500, 0.360, 0.195);
const vec3 kWarmStone = vec3(0.680, 0.570, 0.400);
const vec3 kCoolStone = vec3(0.570, 0.520, 0.430);

float ramp(float value, float steepness) { return clamp(value * steepness + 0.5, 0.0, 1.0); }

void main() {
  vec4 paint = textureLod(u_paint, vec3(v_paint_grain.xy, v_paint_layer), 0.0);
  // The mip level is dithered by pairs of pixels, so that no line shows where it changes.
  float dither = fract(dot(floor(gl_FragCoord.xy * 0.5), vec2(0.7549, 0.5698)));
  vec4 grain = texture(u_grain, v_paint_grain.zw, 0.6 * dither - 0.8);
  float blades = grain.r - 0.5;

  vec3 grass = mix(kStraw, kGreen, ramp(paint.a - 0.5 - 0.4 * blades, 1.3)) * (1.0 + 1.3 * blades);
  vec3 earth = mix(kLoam, kDust, ramp(paint.r - 0.68, 2.0)) * (0.5 + grain.g);
  // The tallest blades are the last to give way, and they shade the earth at their feet.
  float bare = ramp(paint.r - 0.48 - 0.8 * blades, 7.0);
  vec3 albedo = mix(grass, earth, bare) * (1.0 - 0.7 * bare * (1.0 - bare));

  // Paving ends stone by stone, and soil fills the joints.
  float slab = ramp(paint.g - grain.a, 9.0) * min(paint.g * 8.0, 0.88);
  vec3 stone = mix(kWarmStone, kCoolStone, grain.a) * grain.b;
  albedo = mix(albedo, mix(albedo * 0.6, stone, ramp(grain.b - 0.25, 2.5)), slab);

  float openness = paint.b;
  albedo *= 0.4 + 0.6 * openness;
  Material material = Material(v_position, v_normal, albedo, openness, 0.0, vec3(0.0));
#ifdef WATER
  flood(material, v_water_depth);
#endif
  o_color = vec4(shade(material), 1.0);
}
