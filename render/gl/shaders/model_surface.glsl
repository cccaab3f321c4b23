// The colour of a model's material at this pixel, from the outputs of model.vert. What its mask
// leaves out is discarded.

uniform sampler2D u_image;
uniform float u_alpha_cutoff;

in vec2 v_uv;
in vec4 v_albedo;

vec3 model_albedo() {
  // At a multisampled edge the inputs are extrapolated, and may leave their range.
  vec4 color = clamp(v_albedo, 0.0, 1.0);
#ifdef TEXTURED
  color *= texture(u_image, v_uv);
#endif
#ifdef MASKED
  if (color.a < u_alpha_cutoff) discard;
#endif
  return color.rgb;
}
