#include "frame.glsl"

// The gust at a place, from -1 to 1: bent fronts that travel downwind.
float wind_wave(vec2 xz) {
  float along = dot(xz, u_wind_direction);
  float across = dot(xz, vec2(-u_wind_direction.y, u_wind_direction.x));
  float swell = sin(along * 0.31 + across * 0.43 - u_wind_phases.y);
  return sin(along * 1.25 + 1.3 * swell - u_wind_phases.x) * (0.75 + 0.25 * swell);
}

// How far the wind carries the tip of a plant at `world`, given its wind_wave().
vec3 wind_offset(vec3 world, float wave) {
  vec2 flutter = sin(u_wind_phases.zw + world.zx * 5.3 + world.xz * 2.9 + world.y * 3.1);
  vec2 push = (u_wind_direction * (0.35 + 0.65 * wave) + 0.16 * flutter) * u_wind_strength;
  return 0.12 * vec3(push.x, -0.12 * dot(push, push), push.y);
}
