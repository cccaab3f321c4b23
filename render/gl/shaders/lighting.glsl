// The pixel half of the lighting model: fill a Material and write shade() of it. The vertex shader
// must call light_vertex(), from vertex_light.glsl.

in vec4 v_shadow_depth;
in vec4 v_ambient_sunward;

vec2 pixel_place() { return gl_FragCoord.xy; }

#include "lighting_model.glsl"
