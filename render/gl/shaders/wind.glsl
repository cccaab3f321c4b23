#include "frame.glsl"

// Bent fronts that travel along `heading`, from -1 to 1.
float gust_fronts(vec2 xz, vec2 heading) {
  float along = dot(xz, heading);
  float across = dot(xz, vec2(-heading.y, heading.x));
  float swell = sin(along * 0.31 + across * 0.43 - u_wind_phases.y);
  return sin(along * 1.25 + 1.3 * swell - u_wind_phases.x) * (0.75 + 0.25 * swell);
}

// The gust at a place, from about -1 to 1. Fronts that turned with the wind would swing about the
// world's origin, and race far from it. So they keep to fixed headings, and the wind picks the mix.
float wind_wave(vec2 xz) {
  return dot(u_gust_weights,
             vec2(gust_fronts(xz, u_gust_headings.xy), gust_fronts(xz, u_gust_headings.zw)));
}

// How far the wind carries the tip of a plant at `world`, given its wind_wave().
vec3 wind_offset(vec3 world, float wave) {
  vec2 flutter = sin(u_wind_phases.zw + world.zx * 5.3 + world.xz * 2.9 + world.y * 3.1);
  vec2 push = (u_wind_direction * (0.35 + 0.65 * wave) + 0.16 * flutter) * u_wind_strength;
  return 0.12 * vec3(push.x, -0.12 * dot(push, push), push.y);
}
