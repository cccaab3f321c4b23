// The pixel half of the lighting model: fill a Material and write shade() of it. The vertex shader
// must call light_vertex(), from vertex_light.glsl.

#include "frame.glsl"

in vec4 v_shadow_depth;
in vec4 v_ambient_sunward;

vec2 pixel_place() { return gl_FragCoord.xy - u_viewport_corner; }

#include "lighting_model.glsl"

// What a person or an animal adds to its emission by moonlight, so as not to be lost in the ground.
vec3 moon_fill(vec3 albedo) {
  return albedo * vec3(0.3, 0.31, 0.36) * u_color_loss;
}
