// The vertex half of the lighting model: call light_vertex() for whatever shade() will colour.
// All that is linear across a triangle is done here, since a software rasteriser pays for every
// uniform that a pixel reads.

#include "frame.glsl"

out vec4 v_shadow_depth;    // xyz: the place in the shadow map. w: depth into the haze, up to 1.
out vec4 v_ambient_sunward;  // rgb: light from sky and ground. w: the cosine to the sun.

void light_vertex(vec3 world, vec3 normal) {
  vec3 lifted = world + normal * (1.3 * u_shadow_texel);
  v_shadow_depth = vec4((u_shadow_projection * vec4(lifted, 1.0)).xyz * 0.5 + 0.5,
                        (dot(world - u_eye, cross(u_camera_up, u_camera_right)) - u_haze_start) * u_haze_scale);
#ifdef PLAIN_HAZE
  if (u_haze_power > 0.0) v_shadow_depth.w = 1.0 - exp(-pow(max(v_shadow_depth.w, 1e-6), u_haze_power));
#endif
  // The sky is brighter on the sun's side, which keeps forms apart inside a shadow.
  float sunward = dot(normal, u_to_light);
  vec3 ambient = mix(u_bounce_color, u_sky_color, 0.55 + 0.45 * normal.y) * (1.0 + 0.1 * sunward);
  v_ambient_sunward = vec4(ambient, sunward);
}
