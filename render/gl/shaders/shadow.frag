#version 330 core
// Depth alone. With FADING, an ordered share of the texels is left out, and the shadow's filter
// smooths that into a lighter shadow.

#ifdef FADING
flat in float v_opacity;
#endif

void main() {
#ifdef FADING
  vec2 fine = mod(floor(gl_FragCoord.xy), 2.0);
  vec2 coarse = mod(floor(gl_FragCoord.xy * 0.5), 2.0);
  float rank = 4.0 * mod(2.0 * fine.x + 3.0 * fine.y, 4.0) + mod(2.0 * coarse.x + 3.0 * coarse.y, 4.0);
  if (v_opacity * 16.0 < rank + 0.5) discard;
#endif
}
