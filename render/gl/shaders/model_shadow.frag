#version 330 core
#include "model_surface.glsl"
#include "shadow_fade.glsl"

flat in float v_opacity;

void main() {
  model_albedo();
  if (is_faded_out(v_opacity)) discard;
}
