// The ground as other passes see it.

float ground_height(vec2 xz) { return 0.0; }

// 0 where unseen, 0.5 where remembered, 1 where visible.
float fog_sight(vec2 xz) { return 1.0; }
