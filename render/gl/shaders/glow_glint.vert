#version 330 core
#include "effect_instance.glsl"

void main() {
  vec3 offset = u_camera_right * a_grid.x + u_camera_up * a_grid.y;
  emit(i_center_radius.xyz + offset * i_center_radius.w, a_grid);
}
