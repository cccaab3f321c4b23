#version 330 core
#include "effect_fragment.glsl"

void main() {
  o_color = glow(v_color.rgb, v_color.a * (1.0 - smoothstep(0.35, 0.98, length(v_local))));
}
