// Knobs that houses and fields share. core/knob_sets.h explains the rows.
// clang-format off
SECTION("Fades and limits")
TOWN_NUMBER(fade_seconds, 0.4, 0.3, 5, "s", "How long anything takes to fade when it crosses a budget, distance or pixel limit.")
TOWN_NUMBER(limit_hysteresis, 0.06, 0, 0.5, "share", "How far inside a distance or pixel limit something must come before it returns.")
TOWN_NUMBER(holder_advantage, 2, 0, 50, "units", "How much nearer to the focus a rival must be to take a holder's place in a budget.")
TOWN_NUMBER(townsfolk_pixels, 5, 0, 200, "px", "Townsfolk smaller than this on screen are left out.")
TOWN_NUMBER(townsfolk_coarse_pixels, 12, 0, 200, "px", "Townsfolk smaller than this get the coarse mesh.")
SECTION("People")
NUMBER(cross_fade_seconds, 0.35, 0.05, 1, "s", "How long one clip takes to blend into the next.")
NUMBER(turn_seconds, 0.6, 0.5, 2, "s", "How long a person takes to turn on the spot.")
NUMBER(stature_min, 0.94, 0.7, 1.3, "x", "The shortest person, against the rig.")
NUMBER(stature_max, 1.05, 0.7, 1.3, "x", "The tallest person, against the rig.")
