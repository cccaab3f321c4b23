// What the fragment shaders of EffectPass share.

#include "lighting.glsl"

in vec3 v_position;
in vec2 v_local;
flat in vec4 v_color;
flat in float v_seed;

out vec4 o_color;

// Unlit light over the scene. It adds more than it hides, so the grain beneath still shows.
vec4 glow(vec3 color, float strength) {
  strength *= 1.0 - haze_share();
#ifdef FOG_OF_WAR
  strength *= clamp(fog_sight(v_position.xz) * 2.0 - 1.0, 0.0, 1.0);
#endif
#ifdef LINEAR_OUTPUT
  // The same share of linear light shows far brighter over a dark scene than that of a displayed colour.
  color = to_linear(color) * (u_output_scale * mix(0.3, 1.0, strength));
#endif
  return vec4(color, 0.6) * strength;
}
