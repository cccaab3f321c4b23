// The ground as other passes see it. GroundField fills these.

// An atlas of the tiles' lattices, and under it a page for each square of the world that says
// which lattice lies there.
uniform sampler2D u_ground_height;
uniform sampler2D u_fog;

layout(std140) uniform GroundField {
  vec4 u_page_map;  // xy: the first page, counted in pages. z: pages per world unit. w: the last page.
  vec4 u_fog_map;   // xy: the corner of the fog picture. zw: one over its extent.
};

const int kTileCells = 32;
const int kAtlasTiles = 16;

// The height of the triangle that is drawn at this point; 0 far outside the picture. It takes four
// fetches, so call it per vertex.
float ground_height(vec2 xz) {
  ivec2 place = ivec2(clamp(floor(xz * u_page_map.z) - u_page_map.xy, 0.0, u_page_map.w));
  int page = int(texelFetch(u_ground_height, place + ivec2(0, kAtlasTiles * (kTileCells + 1)), 0).r);
  ivec3 column_row_level = ivec3(page, page >> 4, page >> 8) & ivec3(15, 15, 31);
  vec2 lattice = xz / float(1 << column_row_level.z);
  vec2 within = fract(lattice);
  ivec2 texel = column_row_level.xy * (kTileCells + 1) + (ivec2(floor(lattice)) & (kTileCells - 1));
  ivec2 side = within.x > within.y ? ivec2(1, 0) : ivec2(0, 1);
  float first = texelFetch(u_ground_height, texel, 0).r;
  float middle = texelFetch(u_ground_height, texel + side, 0).r;
  float last = texelFetch(u_ground_height, texel + 1, 0).r;
  float height = first + (middle - first) * max(within.x, within.y) +
                 (last - middle) * min(within.x, within.y);
  return page < 0 ? 0.0 : height;
}

// 0 where unseen, 0.5 where remembered, 1 where visible.
float fog_sight(vec2 xz) {
  return textureLod(u_fog, (xz - u_fog_map.xy) * u_fog_map.zw, 0.0).r;
}
