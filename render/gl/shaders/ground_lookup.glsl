// The drawn ground's height and the fog of war, for any shader. GroundPass::bind_lookup sets these.

uniform sampler2D u_ground_pages;    // Per page: its tile's place in the atlas, and cell size.
uniform sampler2D u_ground_heights;  // An atlas of tile lattices.
uniform vec3 u_ground_page_map;      // The corner of the pages, and pages per world unit.
uniform sampler2D u_fog_of_war;
uniform vec4 u_fog_map;  // The corner of the fog picture, and one over its extent.

const float kGroundTileCells = 32.0;

// Four fetches: call it per vertex. It is the height of the triangle drawn at this point.
float ground_height(vec2 xz) {
  ivec2 page_index = ivec2(floor((xz - u_ground_page_map.xy) * u_ground_page_map.z));
  ivec2 last_page = textureSize(u_ground_pages, 0) - 1;
  vec3 page = texelFetch(u_ground_pages, clamp(page_index, ivec2(0), last_page), 0).xyz;
  vec2 lattice = xz * page.z;
  vec2 cell = floor(lattice);
  vec2 within = lattice - cell;
  ivec2 texel = ivec2(page.xy + mod(cell, kGroundTileCells));
  ivec2 side = within.x > within.y ? ivec2(1, 0) : ivec2(0, 1);
  float first = texelFetch(u_ground_heights, texel, 0).r;
  float middle = texelFetch(u_ground_heights, texel + side, 0).r;
  float last = texelFetch(u_ground_heights, texel + 1, 0).r;
  return first + (middle - first) * max(within.x, within.y) +
         (last - middle) * min(within.x, within.y);
}

// x: explored, y: visible now; each from 0 to 1. One fetch, and smooth enough to take per vertex.
vec2 fog_of_war(vec2 xz) {
  return textureLod(u_fog_of_war, (xz - u_fog_map.xy) * u_fog_map.zw, 0.0).rg;
}

// Dims a lit, hazed, linear colour: cool and grey where remembered, one dark tone where unseen.
vec3 apply_fog_of_war(vec3 color, vec2 fog) {
  const vec3 kUnseen = vec3(0.006, 0.007, 0.010);
  float luma = dot(color, vec3(0.30, 0.59, 0.11));
  vec3 remembered = mix(color, luma * vec3(0.86, 0.98, 1.2), 0.6) * 0.3;
  return mix(kUnseen, mix(remembered, color, fog.y), fog.x * fog.x);
}
