#include "nkb/combat.h"

int32_t nkb_window_remaining(nkb_damage_timer timer) {
    int32_t end = timer.maximum > 0 ? timer.maximum / 2 : 0;
    return timer.ticks > end ? timer.ticks - end : 0;
}

bool nkb_attack_is_buffered(const nkb_profile *profile, nkb_damage_timer victim) {
    int32_t ticks_early = nkb_window_remaining(victim);
    return ticks_early > 0 && ticks_early <= profile->attack_buffer;
}

bool nkb_sprint_flag_after(bool flag, bool starts_sprinting, nkb_damage_timer own) {
    return starts_sprinting || (flag && nkb_window_remaining(own) == 0);
}
