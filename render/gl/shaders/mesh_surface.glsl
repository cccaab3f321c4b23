// The colour of a mesh, from the outputs of mesh.vert, in either stage.

uniform sampler2DArray u_detail;  // See DetailPainter.

const vec3 kGrime = vec3(0.78, 0.86, 0.95);  // What a full stain absorbs.

vec4 mesh_color(vec4 detail) {
  // At a multisampled edge the inputs are extrapolated, and may leave their range.
  vec4 surface = clamp(v_albedo_openness, 0.0, 1.0);
  vec3 emission = clamp(v_emission, 0.0, 1.0);
  vec3 albedo = surface.rgb * (2.0 * detail.rgb) * (1.0 - kGrime * (detail.a * v_layer_wear_wrap_opacity.y));
  Material material = Material(v_position, v_normal, albedo, surface.a, v_layer_wear_wrap_opacity.z, emission);
  return vec4(shade(material, 4.0 * fract(v_layer_wear_wrap_opacity.x)), v_layer_wear_wrap_opacity.w);
}
