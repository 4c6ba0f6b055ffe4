#include "nkb/combat.h"
#include "support.h"

TEST(the_window_is_the_upper_half_of_the_timer) {
    for (int maximum = 0; maximum <= 40; maximum++) {
        ck_assert_int_eq(nkb_window_remaining((nkb_damage_timer){maximum, maximum}), (maximum + 1) / 2);
    }
    ck_assert_int_eq(nkb_window_remaining((nkb_damage_timer){11, 20}), 1);
    ck_assert_int_eq(nkb_window_remaining((nkb_damage_timer){10, 20}), 0);
    ck_assert_int_eq(nkb_window_remaining((nkb_damage_timer){INT32_MAX, INT32_MIN}), INT32_MAX);
}

TEST(only_the_last_ticks_of_the_window_are_buffered) {
    nkb_profile two = profile_from("attack-buffer: 2");
    nkb_profile none = profile_from("");
    for (int ticks = 0; ticks <= 20; ticks++) {
        ck_assert_int_eq(nkb_attack_is_buffered(&two, (nkb_damage_timer){ticks, 20}), ticks == 11 || ticks == 12);
        ck_assert(!nkb_attack_is_buffered(&none, (nkb_damage_timer){ticks, 20}));
    }
}

TEST(a_stop_clears_the_sprint_flag_only_inside_ones_own_window) {
    const nkb_damage_timer inside = {11, 20};
    const nkb_damage_timer outside = {10, 20};
    ck_assert(nkb_sprint_flag_after(false, true, inside));
    ck_assert(nkb_sprint_flag_after(true, false, outside));
    ck_assert(!nkb_sprint_flag_after(true, false, inside));
    ck_assert(!nkb_sprint_flag_after(false, false, outside));
}
