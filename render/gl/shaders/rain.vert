#version 330 core
#include "frame.glsl"

layout(location = 0) in vec3 a_place;
layout(location = 1) in vec3 a_corner;  // z: the drop's rank.

uniform vec4 u_box;      // Its middle and its side.
uniform vec4 u_shift;    // xyz: how far the drops have moved through it. w: the last rank drawn.
uniform vec3 u_weather;  // xy: the wind. z: 1 for snow.

out vec2 v_corner;
flat out vec4 v_color;

void main() {
  float snow = u_weather.z;
  vec3 within = fract(a_place + u_shift.xyz) - 0.5;
  vec3 fall = vec3(u_weather.x, 0.0, u_weather.y) * mix(0.16, 0.3, snow) - vec3(0.0, 1.0, 0.0);
  vec2 flutter = sin(within.y * vec2(44.0, 31.0) + a_place.xz * 400.0) * (0.006 * snow);
  vec3 world = u_box.xyz + u_box.w * (vec3(within.x + flutter.x, 0.0, within.z + flutter.y) - fall * within.y);

  float depth = max(dot(world - u_eye, cross(u_camera_up, u_camera_right)), 1e-3);
  float pixel = u_pixel_size * depth;
  float width = u_box.w * mix(0.00035, 0.0009 + 0.0008 * fract(a_place.x * 91.0), snow);
  float drawn = max(width, 0.9 * pixel);
  vec3 along = mix(-fall * (0.009 * u_box.w), u_camera_up * drawn, snow);
  gl_Position = to_clip(world + u_camera_right * (a_corner.x * drawn) + along * a_corner.y);

  vec3 edge = 0.5 - abs(within);
  float fade = min(min(min(edge.x, edge.y), edge.z) * 10.0, 1.0) *
               smoothstep(0.06, 0.2, depth / u_box.w) * clamp((u_shift.w - a_corner.z) * 40.0, 0.0, 1.0);
  vec3 color = mix(mix(vec3(0.82, 0.87, 0.93), vec3(1.0), snow), vec3(0.45, 0.53, 0.68), u_night);
  v_corner = a_corner.xy;
  v_color = vec4(color, fade * mix(0.6, 1.5, snow) * sqrt(width / drawn));
}
