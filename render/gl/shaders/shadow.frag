#version 330 core
// Depth alone.
#include "shadow_fade.glsl"

#ifdef FADING
flat in float v_opacity;
#endif

void main() {
#ifdef FADING
  if (is_faded_out(v_opacity)) discard;
#endif
}
