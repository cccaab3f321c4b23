#version 330 core

out vec4 o_color;

void main() { o_color = vec4(0.6, 0.5, 0.3, 1.0); }
