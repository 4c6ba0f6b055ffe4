#include "knockback_sync.h"

#include <math.h>

enum {
    MAX_FLIGHT = 30
};

static double fallen(double speed) {
    return 0.98 * (speed - 0.08);
}

static int ticks_to_land(const sync_hit *hit) {
    int ticks = 0;
    double drop = hit->height;
    for (double rising = hit->lift; rising > 0; ticks++) {
        drop += rising;
        rising = fallen(rising);
    }
    for (double falling = fabs(hit->lift); drop > 0 && ticks <= MAX_FLIGHT; ticks++) {
        falling = 0.98 * fmin(falling + 0.08, 3.92);
        drop -= falling;
    }
    return ticks;
}

double knockback_sync_lift(const sync_hit *hit) {
    if (hit->ping < 25 || hit->height <= 0) {
        return hit->lift;
    }
    double steady_ping = hit->ping - hit->previous_ping > 20 ? hit->previous_ping : hit->ping;
    if (ticks_to_land(hit) <= ceil(fmax(1, steady_ping - 25) / 50) && hit->height <= 1.3) {
        double from_ground = hit->is_sprint_hit ? 0.4 : 0.3608;
        return hit->no_damage_ticks > 8 ? hit->lift : from_ground;
    }
    double lift = hit->lift;
    for (int ticks = (int)ceil(hit->ping / 50); hit->syncs_off_ground && ticks > 0; ticks--) {
        lift = fallen(lift);
    }
    return lift;
}
