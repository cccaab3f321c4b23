#version 330 core

uniform sampler2D u_atlas;  // Premultiplied.

in vec2 v_texel;
flat in float v_alpha;

out vec4 o_color;

void main() { o_color = texture(u_atlas, v_texel / vec2(textureSize(u_atlas, 0))) * v_alpha; }
