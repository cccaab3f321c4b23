#version 330 core
#ifdef DISSOLVING
#include "dissolve.glsl"
flat in float v_coverage;
#endif

centroid in vec3 v_color;

out vec4 o_color;

void main() {
  o_color = vec4(v_color, 1.0);
#ifdef DISSOLVING
  dissolve(v_coverage);
#endif
}
