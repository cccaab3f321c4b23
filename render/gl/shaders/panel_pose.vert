#version 330 core
// One MeshInstance for each vertex, in the order that render/gl/panel_poser.h describes. The shapes
// are those of ambient::append_props(), and a test holds the two together.

uniform samplerBuffer u_anchors;     // PanelAnchors
uniform usamplerBuffer u_dressings;  // ambient::Dressing
uniform usamplerBuffer u_orders;     // PanelOrder
uniform int u_first_plain;
uniform int u_order_count;

out vec3 o_across;
out vec3 o_down;
out vec3 o_through;
out vec3 o_origin;
flat out uvec4 o_colors;
out float o_coverage;

const int kPanelsOfAHouse = 24;
const int kLeaf = 0;
const int kUpper = 1;
const int kTail = 2;
const int kWashing = 3;
const int kLine = 4;

// Words of a Dressing.
const int kDressingWords = 58;
const int kTransform = 2;
const int kShutterAngles = 14;
const int kShutterColor = 18;
const int kClothUpper = 21;
const int kClothTail = 26;
const int kClothParting = 31;
const int kWashingPieces = 32;
const int kPieceWords = 7;
const int kStyleAndCounts = 54;
const int kBareFlags = 55;

// Texels of a PanelAnchors.
const int kAnchorTexels = 13;
const int kClothRun = 8;
const int kWashingRun = 10;
const int kClothColor = 12;

int first_word;
int first_anchor;
mat4x3 house;

struct Panel {
  vec3 origin;
  vec3 across;
  vec3 down;
  vec3 color;
};
const Panel kNoPanel = Panel(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));

// An edge from which things hang.
struct Run {
  vec3 from;
  vec3 along;
  vec3 down;
  vec3 outward;  // As long as `down`.
};

uint word(int index) {
  return texelFetch(u_dressings, first_word + index).x;
}

float number(int index) {
  return uintBitsToFloat(word(index));
}

vec3 triple(int index) {
  return vec3(number(index), number(index + 1), number(index + 2));
}

vec4 anchor(int index) {
  return texelFetch(u_anchors, first_anchor + index);
}

vec3 level_direction(vec3 direction) {
  float size = length(direction.xz);
  return size > 1e-9 ? vec3(direction.x, 0.0, direction.z) / size : vec3(0.0, 0.0, 1.0);
}

Run run_at(int index) {
  vec4 from_drop = anchor(index);
  vec3 along = mat3(house) * (anchor(index + 1).xyz - from_drop.xyz);
  vec3 down = house[1] * -from_drop.w;
  vec3 level = level_direction(along);
  return Run(house * vec4(from_drop.xyz, 1.0), along, down, vec3(-level.z, 0.0, level.x) * length(down));
}

vec3 hang(Run run, float swing) {
  return run.down * cos(swing) + run.outward * sin(swing);
}

Panel leaf(int index) {
  int window = index / 2;
  vec4 center_width = anchor(2 * window);
  vec4 outward_height = anchor(2 * window + 1);
  bool is_bare = ((word(kBareFlags) >> uint(window)) & 1u) != 0u;
  if (window >= int((word(kStyleAndCounts) >> 16u) & 0xffu) || is_bare || !(center_width.w > 0.0 && outward_height.w > 0.0)) {
    return kNoPanel;
  }
  vec3 facing = level_direction(outward_height.xyz);
  vec3 half_width = mat3(house) * vec3(facing.z, 0.0, -facing.x) * (0.5 * center_width.w);
  vec3 down = house[1] * -outward_height.w;
  // A leaf keeps its width as it swings, however unevenly the house is scaled.
  vec3 outward = normalize(mat3(house) * facing) * length(half_width);
  vec3 to_jamb = index % 2 == 0 ? -half_width : half_width;
  float angle = number(kShutterAngles + window);
  return Panel(house * vec4(center_width.xyz, 1.0) - 0.5 * down + to_jamb + 0.07 * outward,
               outward * sin(angle) - to_jamb * cos(angle), down, triple(kShutterColor));
}

// Each half of a parted curtain slides toward its own jamb, so its middle strip is drawn as two.
Panel cloth(int index, bool is_tail) {
  float kept = 1.0 - 0.76 * number(kClothParting);
  bool is_bare = ((word(kBareFlags) >> 8u) & 0xffu) != 0u;
  if (is_bare || !(anchor(kClothRun).w > 0.0) || (kept >= 1.0 && index == 3)) return kNoPanel;
  int strip = index < 3 ? index : index - 1;
  vec2 span = 0.2 * vec2(strip, strip + 1);
  if (kept < 1.0) span = index < 3 ? min(span, 0.5) * kept : 1.0 - (1.0 - max(span, 0.5)) * kept;

  Run run = run_at(kClothRun);
  vec3 top = run.from + run.along * span.x;
  vec3 upper = hang(run, number(kClothUpper + strip)) * 0.55;
  return Panel(is_tail ? top + upper : top, run.along * (span.y - span.x),
               is_tail ? hang(run, number(kClothTail + strip)) * 0.45 : upper,
               anchor(kClothColor).rgb * (strip % 2 == 0 ? 1.0 : 0.88));
}

// The line is wound in with the last of the last piece.
Panel washing(int index, bool is_line) {
  if (index >= int(word(kStyleAndCounts) >> 24u)) return kNoPanel;
  Run run = run_at(kWashingRun);
  int piece = kWashingPieces + kPieceWords * index;
  float along = number(piece);
  float drop = number(piece + 2);
  float strung = index == 0 ? clamp(drop / 0.25, 0.0, 1.0) : 1.0;
  if (is_line) {
    return Panel(run.from + run.along * (along * (1.0 - strung)), run.along * strung, vec3(0.0, -1.0, 0.0),
                 vec3(0.42, 0.36, 0.27));
  }
  float width = number(piece + 1) * strung;
  return Panel(run.from + run.along * (along - 0.5 * width), run.along * width, hang(run, number(piece + 3)) * drop,
               triple(piece + 4));
}

uint packed_color(vec3 color) {
  uvec3 bytes = uvec3(clamp(color, 0.0, 1.0) * 255.0 + 0.5);
  return bytes.r | (bytes.g << 8u) | (bytes.b << 16u) | 0xff000000u;
}

void main() {
  int order = gl_VertexID / kPanelsOfAHouse;
  bool is_plain = order >= u_first_plain;
  int first = is_plain ? u_first_plain : 0;
  int houses = (is_plain ? u_order_count : u_first_plain) - first;
  int place = gl_VertexID - first * kPanelsOfAHouse;
  int slot = place / houses;
  order = first + place % houses;
  int kind = slot < 8 ? kLeaf : slot < 14 ? kUpper : slot < 20 ? kTail : slot < 23 ? kWashing : kLine;

  first_word = int(texelFetch(u_orders, 3 * order).x) * kDressingWords;
  first_anchor = int(word(kStyleAndCounts) & 0xffffu) * kAnchorTexels;
  house = mat4x3(triple(kTransform), triple(kTransform + 3), triple(kTransform + 6), triple(kTransform + 9));
  bool is_cloth = kind == kUpper || kind == kTail;
  Panel panel;
  if (kind == kLeaf) {
    panel = leaf(slot);
  } else if (is_cloth) {
    panel = cloth((slot - 8) % 6, kind == kTail);
  } else {
    panel = washing((slot - 20) % 3, kind == kLine);
  }

  vec3 through = cross(panel.across, panel.down);
  // A plain leaf has no louvres, so it stops short and leaves a crack for the lamp.
  o_across = panel.across * (is_plain && kind == kLeaf ? 0.88 : 1.0);
  o_down = panel.down;
  o_through = through / max(length(through), 1e-12);
  o_origin = panel.origin;
  o_colors = uvec4(0x00ffffffu, 0xffffffffu, packed_color(panel.color), is_cloth ? texelFetch(u_orders, 3 * order + 2).x : 0u);
  o_coverage = uintBitsToFloat(texelFetch(u_orders, 3 * order + 1).x);
}
