// Rivers and lakes, as a part of the ground. Include lighting.glsl first.

// Linear.
const vec3 kShallows = vec3(0.120, 0.215, 0.170);
const vec3 kDeeps = vec3(0.040, 0.115, 0.135);
const vec3 kFoam = vec3(0.55, 0.58, 0.52);

// Lays water of this depth over the ground. Where the depth is negative, it only wets the bank.
void flood(inout Material ground, float depth) {
  vec2 at = ground.position.xz;
  vec2 bent = at + 0.8 * sin(at.yx * vec2(0.71, 0.53) + 1.7 * sin(at * vec2(0.31, 0.43)));
  vec4 waves = sin(vec4(dot(bent, vec2(1.3, 4.3)), dot(bent, vec2(-2.9, 6.7)),
                        dot(at, vec2(4.1, 9.9)) + 2.0 * bent.x, dot(bent, vec2(0.9, -1.7))) +
                   u_wind_phases);
  vec3 to_eye = u_eye - ground.position;
  float far = length(to_eye);
  float sharpness = clamp(1.25 - 9.0 * far * u_pixel_size, 0.0, 1.0);
#ifdef FOG_OF_WAR
  sharpness *= clamp(fog_sight(at) * 2.0 - 1.0, 0.0, 1.0);
#endif
  float ripple = dot(waves, vec4(0.32, 0.28, 0.2, 0.2)) * sharpness;

  float wet = smoothstep(0.0, 0.025, depth);
  vec3 bank = ground.albedo * (1.0 - 0.42 * smoothstep(-0.14, -0.02, depth));
  vec3 water = mix(mix(bank, kShallows, smoothstep(-0.06, 0.2, depth)), kDeeps, smoothstep(0.12, 0.5, depth));
  float foam = smoothstep(0.06 + 0.035 * ripple, 0.01, depth);
  ground.albedo = mix(bank, mix(water * (1.0 + 0.14 * ripple), kFoam, 0.3 * foam), wet);
  ground.openness = mix(ground.openness, 1.0, wet);

  float grazing = 1.0 - to_eye.y / far;
  float mirror = 0.04 + 0.3 * grazing * grazing * grazing + 0.16 * smoothstep(0.25, 0.9, ripple);
  ground.emission = u_sky_color * (mirror * wet);
}
