// Whether a fading caster leaves this texel out. They are an ordered share, which the shadow's
// filter smooths into a lighter shadow.
bool is_faded_out(float opacity) {
  vec2 fine = mod(floor(gl_FragCoord.xy), 2.0);
  vec2 coarse = mod(floor(gl_FragCoord.xy * 0.5), 2.0);
  float rank = 4.0 * mod(2.0 * fine.x + 3.0 * fine.y, 4.0) + mod(2.0 * coarse.x + 3.0 * coarse.y, 4.0);
  return opacity * 16.0 < rank + 0.5;
}
