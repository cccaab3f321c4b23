// What every pass knows of the frame. FrameUniforms fills it. Light is linear and already exposed.

const int kMaxLocalLights = 16;

layout(std140) uniform Frame {
  mat4 u_view_projection;
  mat4 u_shadow_projection;
  vec3 u_eye;
  float u_color_loss;  // How much of its colour a surface loses by moonlight.
  vec3 u_camera_right;
  float u_pixel_size;  // World units across one pixel, for each unit of depth.
  vec3 u_camera_up;
  float u_shadow_texel;  // World units.
  vec3 u_to_light;
  float u_haze_start;
  vec3 u_sun_color;
  float u_haze_scale;
  vec3 u_sky_color;
  float u_exposure;
  vec3 u_bounce_color;
  float u_night;
  vec3 u_horizon_color;  // As it is written.
  float u_wind_strength;
  vec4 u_wind_phases;  // Radians, of four waves. There is no clock: a float one would coarsen.
  vec2 u_wind_direction;
  vec2 u_viewport;
  vec2 u_tiles_per_pixel;
  vec2 u_gust_weights;
  vec4 u_gust_headings;  // Two unit vectors, one to either side of the wind.
  vec2 u_viewport_corner;
  float u_shadow_step;  // One texel, as a share of the map.
  float u_depth_slide;  // The share of its distance by which a decal is drawn nearer.
  vec2 u_unused;
  float u_haze_power;
  float u_output_scale;
  vec4 u_light_places[kMaxLocalLights + 1];  // w: one over the radius squared.
  vec4 u_light_colors[kMaxLocalLights + 1];
  vec4 u_light_planes[kMaxLocalLights + 1];  // xyz: facing. w: 1 if it shines all round.
};

// A world position for gl_Position, in either stage.
vec4 to_clip(vec3 world) {
#ifdef SHADOW_PASS
  return u_shadow_projection * vec4(world, 1.0);
#else
  return u_view_projection * vec4(world, 1.0);
#endif
}

vec3 to_linear(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}
