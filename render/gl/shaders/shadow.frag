#version 330 core
// Depth alone. With FADING, an ordered share of the texels is left out, and the shadow's filter
// smooths that into a lighter shadow.

#ifdef FADING
#include "dissolve.glsl"
flat in float v_opacity;
flat in float v_coverage;
#endif

void main() {
#ifdef FADING
  if (!is_covered((dither_rank() + 0.5) / 16.0, v_opacity * v_coverage)) discard;
#endif
}
