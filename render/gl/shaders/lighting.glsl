// The one lighting model, for fragment shaders: fill a Material and write shade() of it.

#include "frame.glsl"
#include "ground_field.glsl"

uniform sampler2DShadow u_shadow_map;

struct Material {
  vec3 position;   // World.
  vec3 normal;     // Unit.
  vec3 albedo;     // Linear.
  float openness;  // To the sky: 1 in the open, 0 in a closed room.
  float wrap;      // How far sunlight bends past the terminator: 0 for stone, 0.5 for leaves.
  vec3 emission;   // Linear.
};

float sunlit_share(vec3 position, vec3 normal) {
  vec3 lifted = position + normal * (1.2 * u_shadow_texel);
  vec3 clip = (u_shadow_projection * vec4(lifted, 1.0)).xyz;
  vec3 at = clip * 0.5 + 0.5;
  vec2 spread = vec2(0.9, 0.4) / vec2(textureSize(u_shadow_map, 0));
  float lit = texture(u_shadow_map, at + vec3(spread.x, spread.y, 0.0)) +
              texture(u_shadow_map, at + vec3(-spread.y, spread.x, 0.0)) +
              texture(u_shadow_map, at + vec3(-spread.x, -spread.y, 0.0)) +
              texture(u_shadow_map, at + vec3(spread.y, -spread.x, 0.0));
  float beyond = clamp((max(abs(clip.x), abs(clip.y)) - 0.95) * 20.0, 0.0, 1.0);
  return mix(lit * 0.25, 1.0, beyond);
}

vec3 local_light(vec3 position, vec3 normal) {
  vec3 sum = vec3(0.0);
#ifdef LOCAL_LIGHTS
  for (int i = 0; i < u_light_count; ++i) {
    vec3 outward = position - u_light_places[i].xyz;
    float squared = dot(outward, outward);
    float reach = max(1.0 - squared * u_light_places[i].w, 0.0);
    outward *= inversesqrt(squared + 0.01);
    float ahead = clamp(dot(outward, u_light_planes[i].xyz) * 2.5 + u_light_planes[i].w, 0.0, 1.0);
    float facing = max(0.2 - 0.8 * dot(normal, outward), 0.0);
    sum += u_light_colors[i].rgb * (reach * reach * ahead * facing * 2.0 / (1.0 + 0.4 * squared));
  }
#endif
  return sum;
}

// From linear light to the display, with a toe and a long shoulder.
vec3 filmic(vec3 light) {
  return sqrt(min(light * (2.2 * light + 0.22) / (light * (2.15 * light + 1.0) + 0.26), 1.0));
}

// The share of the horizon's colour at a place.
float haze_share(vec3 position) {
  float depth = clamp((distance(position, u_eye) - u_haze_start) * u_haze_scale, 0.0, 1.0);
  return depth * (0.35 + depth * (1.6 - 0.95 * depth));
}

// Haze and fog of war over a displayed colour.
vec3 veil(vec3 color, vec3 position) {
  color = mix(color, u_horizon_color, haze_share(position));
#ifdef FOG_OF_WAR
  float sight = fog_sight(position.xz);
  vec3 remembered = mix(vec3(dot(color, vec3(0.3, 0.59, 0.11))), color, 0.4) * vec3(0.5, 0.53, 0.6);
  color = mix(remembered, color, clamp(sight * 2.0 - 1.0, 0.0, 1.0));
  color = mix(u_horizon_color, color, min(sight * 2.0, 1.0));
#endif
  return color;
}

// The displayed colour of a surface.
vec3 shade(Material material) {
  vec3 normal = material.normal;
  float sunward = max(dot(normal, u_to_light) + material.wrap, 0.0) / (1.0 + material.wrap);
  float indoors = min(material.openness * 4.0, 1.0);
  vec3 light = u_sun_color * (sunward * sunlit_share(material.position, normal) * indoors *
                              (0.75 + 0.25 * material.openness));
  light += mix(u_bounce_color, u_sky_color, 0.5 + 0.5 * normal.y) * material.openness;
  light += local_light(material.position, normal);
  return veil(filmic(material.albedo * light + material.emission), material.position);
}
