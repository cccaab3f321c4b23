// The knobs under [home]. core/knob_sets.h explains the rows.
// clang-format off
SECTION("House limits")
TOWN_NUMBER(max_distance, 190, 1, 5000, "units", "Houses further than this from the eye show nothing.")
SECTION("Hearth")
FLAG(smoke_always, false, "Lights every eligible hearth, for review.")
SECTION("Washing")
NUMBER(washing_share, 0.36, 0, 1, "share", "Households that hang washing out.")
SECTION("Soup spill")
TOWN_NUMBER(cooldown_seconds, 600, 0, 86400, "s", "The least time between two spills. Less than 300 acts as 300.")
TOWN_NUMBER(gag_seconds, 0, 0, 86400, "s", "Forces a spill at every multiple of this, for review. 0 is off.")
