#version 330 core
#include "effect_fragment.glsl"

void main() {
  float inside = max(1.0 - dot(v_local, v_local), 0.0);
  float lumps = 0.8 + 0.2 * sin(v_position.x * 31.0 + v_position.y * 17.0) * sin(v_position.z * 29.0 - v_position.y * 23.0);
  vec3 color = shade(Material(v_position, vec3(0.0, 1.0, 0.0), to_linear(v_color.rgb), 1.0, 0.5, vec3(0.0)));
  o_color = vec4(color, 1.0) * (v_color.a * inside * inside * lumps);
}
