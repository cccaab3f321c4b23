// The knobs under [farm]. core/knob_sets.h explains the rows.
// clang-format off
SECTION("Field limits")
TOWN_NUMBER(max_distance, 160, 1, 5000, "units", "Workers further than this from the eye are left out.")
SECTION("Nap")
TOWN_NUMBER(cooldown_seconds, 600, 0, 86400, "s", "The least time between two naps. Less than 300 acts as 300.")
TOWN_NUMBER(gag_seconds, 0, 0, 86400, "s", "Forces a nap at every multiple of this, for review. 0 is off.")
SECTION("Ripe fields")
TOWN_NUMBER(ripe_pulse_seconds, 2.4, 0.5, 30, "s", "One breath of the gold glow on a field that waits for a builder.")
TOWN_NUMBER(ripe_glow_strength, 1, 0, 3, "x", "Brightness of that glow.")
TOWN_INTEGER(ripe_glints, 6, 0, 24, "glints", "Glints that rise from it.")
TOWN_NUMBER(flare_radius_share, 0.42, 0.05, 1, "share", "Radius of the harvest flare, against the field's width.")
COLOR(ripe_glow_color, 0xffc845, "The gold of the glow and of the harvest flare.")
