// Draws a thing in only a share of each pixel: see MeshInstance::coverage. Include it first.

#ifdef GL_ARB_sample_shading
#extension GL_ARB_sample_shading : enable
#endif

// This pixel's place in an ordered dither, from 0 to 15.
float dither_rank() {
  vec2 fine = mod(floor(gl_FragCoord.xy), 2.0);
  vec2 coarse = mod(floor(gl_FragCoord.xy * 0.5), 2.0);
  return 4.0 * mod(2.0 * fine.x + 3.0 * fine.y, 4.0) + mod(2.0 * coarse.x + 3.0 * coarse.y, 4.0);
}

// Whether a place, from 0 to 1, is among those that a coverage stands for.
bool is_covered(float place, float coverage) {
  return coverage >= 0.0 ? place < coverage : place >= 1.0 + coverage;
}

// A pixel changes over one sample at a time, and the dither spreads those steps in time.
void dissolve(float coverage) {
  float rank = dither_rank();
  int mask = 0;
  for (int i = 0; i < 4; ++i) {
    float place = (float((i + int(rank) / 4) & 3) + (rank + 0.5) / 16.0) / 4.0;
    if (is_covered(place, coverage)) mask |= 0x1111 << i;
  }
#ifdef GL_ARB_sample_shading
  gl_SampleMask[0] = mask;
  if (gl_NumSamples >= 4) return;
#endif
  if ((mask & 1) == 0) discard;
}
