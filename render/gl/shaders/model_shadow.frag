#version 330 core
#include "dissolve.glsl"
#include "model_surface.glsl"

flat in float v_opacity;

void main() {
  model_albedo();
  if (!is_covered((dither_rank() + 0.5) / 16.0, v_opacity)) discard;
}
