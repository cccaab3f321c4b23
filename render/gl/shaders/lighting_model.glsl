// The one lighting model, for either stage. Whoever includes it has declared the outputs of
// vertex_light.glsl and pixel_place().

#include "frame.glsl"
#include "ground_field.glsl"

uniform sampler2DShadow u_shadow_map;
uniform usampler2D u_light_tiles;  // See LightTiles.
uniform sampler2D u_light_horizons;  // See LightHorizons.

struct Material {
  vec3 position;   // World.
  vec3 normal;     // Unit. Lamps use it; the sun and sky use the vertex's.
  vec3 albedo;     // Linear.
  float openness;  // To the sky: 1 in the open, 0 in a closed room.
  float wrap;      // How far sunlight bends past the terminator: 0 for stone, 0.5 for leaves.
  vec3 emission;   // Linear.
};

const vec3 kLuma = vec3(0.3, 0.59, 0.11);

// Two filtered taps settle most pixels. Only a shadow's edge goes on to take more.
float sunlit_share() {
  vec3 at = v_shadow_depth.xyz;
  vec3 spread = vec3(1.05, 0.45, 0.0) * u_shadow_step;
  float lit = 0.0;
  float taps = 0.0;
  do {
    lit += textureLod(u_shadow_map, at + spread, 0.0) + textureLod(u_shadow_map, at - spread, 0.0);
    taps += 2.0;
    spread.xy = vec2(-spread.y, spread.x);
  } while (taps < 3.0 && lit > 0.0 && lit < 2.0);
  vec3 off_middle = abs(at - 0.5);
  float beyond = (max(max(off_middle.x, off_middle.y), off_middle.z) - 0.476) * 42.0;
  return mix(lit / taps, 1.0, clamp(beyond, 0.0, 1.0));
}

// How much of a light passes the walls on its way to a point this far `outward` from it.
float unblocked_share(uint light, vec3 outward) {
  float x = outward.x / (abs(outward.x) + abs(outward.z) + 1e-6);
  float bearing = outward.z >= 0.0 ? 0.25 - 0.25 * x : 0.75 + 0.25 * x;
  vec4 walls = textureLod(u_light_horizons, vec2(bearing, (float(light) + 0.5) / float(kMaxLocalLights)), 0.0);
  float level = length(outward.xz);
  vec2 behind = clamp((level - walls.xz) * 16.0, 0.0, 1.0);
  vec2 below = clamp((walls.yw * level - outward.y) * 10.0 + 0.5, 0.0, 1.0);
  return 1.0 - max(behind.x * below.x, behind.y * below.y);
}

vec3 local_light(vec3 position, vec3 normal) {
  vec3 sum = vec3(0.0);
#ifdef LOCAL_LIGHTS
  uint nearby = texelFetch(u_light_tiles, ivec2(pixel_place() * u_tiles_per_pixel), 0).r;
  do {
    // The lowest bit's exponent is its light. With no bit set, that is the dark one after the last.
    uint rest = nearby & (nearby - 1u);
    uint i = min((floatBitsToUint(float(int(nearby ^ rest))) >> 23u) - 127u, uint(kMaxLocalLights));
    nearby = rest;
    vec3 outward = position - u_light_places[i].xyz;
    float squared = dot(outward, outward);
    float reach = max(1.0 - squared * u_light_places[i].w, 0.0);
    float unblocked = unblocked_share(i, outward);
    outward *= inversesqrt(squared + 0.01);
    float ahead = clamp(dot(outward, u_light_planes[i].xyz) * 2.5 + u_light_planes[i].w, 0.0, 1.0);
    float facing = max(0.2 - 0.8 * dot(normal, outward), 0.0);
    sum += u_light_colors[i].rgb * (reach * reach * unblocked * ahead * facing * 2.8 / (1.0 + 0.35 * squared));
  } while (nearby != 0u);
#endif
  return sum;
}

// From linear light to the display, with a toe and a long shoulder.
vec3 filmic(vec3 light) {
  return sqrt(min(light * (2.3 * light + 0.2) / (light * (2.1 * light + 0.9) + 0.26), 1.0));
}

// How much of the horizon's colour covers this pixel.
float haze_share() {
  float depth = clamp(v_shadow_depth.w, 0.0, 1.0);
#ifdef PLAIN_HAZE
  return depth;
#else
  // It levels off early, since a low camera squeezes the last stretch into a few pixels.
  float left = 1.0 - depth;
  return 1.0 - left * left * left * (1.0 + depth * (2.8 + 2.0 * depth));
#endif
}

// Haze and fog of war over a colour that is ready to be written.
vec3 veil(vec3 color, vec3 position) {
  float clarity = 1.0 - haze_share();
#ifdef FOG_OF_WAR
  float sight = fog_sight(position.xz);
  vec3 remembered = mix(vec3(dot(color, kLuma)), color, 0.4) * vec3(0.5, 0.53, 0.6);
  color = mix(remembered, color, clamp(sight * 2.0 - 1.0, 0.0, 1.0));
  clarity *= min(sight * 2.0, 1.0);
#endif
  return mix(u_horizon_color, color, clarity);
}

// The colour to write for a surface. One that is `golden` (0-1) keeps its warmth by moonlight.
vec3 shade(Material material, float golden) {
  float sunward = clamp((v_ambient_sunward.w + material.wrap) / (1.0 + material.wrap), 0.0, 1.0);
  // Rough surfaces catch more of a low sun than the cosine gives, which keeps evening ground gold.
  sunward *= 1.5 - 0.5 * sunward;
  float outdoors = min(material.openness * 4.0, 0.75 + 0.25 * material.openness);
  vec3 daylight = u_sun_color * (sunward * sunlit_share() * outdoors) +
                  max(v_ambient_sunward.rgb, 0.0) * material.openness;
  // The eye loses colour by moonlight, which is why even yellow grass turns blue.
  vec3 moonlit = mix(material.albedo, vec3(dot(material.albedo, kLuma)), u_color_loss * (1.0 - 0.7 * golden));
  daylight *= 1.0 + vec3(0.55, -0.12, -0.85) * (u_color_loss * golden);
  // An eye that is used to the flame sees its light as amber, where the bare product would be red.
  vec3 lamplit = mix(material.albedo, moonlit, 0.6) * vec3(0.85, 1.08, 0.7);
  vec3 lamps = local_light(material.position, material.normal);
#ifdef LOCAL_LIGHTS
  // Nor does it see the moon's blue beside a flame, which would turn a pale wall pink.
  daylight *= 1.0 - vec3(0.2, 0.19, 0.44) * (u_color_loss * min(lamps.r * 12.0, 1.7));
#endif
  vec3 light = moonlit * daylight + lamplit * lamps;
#ifdef LINEAR_OUTPUT
  return veil((light + material.emission) * u_output_scale, material.position);
#else
  return veil(filmic(light + material.emission), material.position);
#endif
}

vec3 shade(Material material) {
  return shade(material, 0.0);
}
