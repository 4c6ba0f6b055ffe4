#include "forecast_plan.h"

#include "math/arithmetic.h"
#include "movement/physics.h"
#include "movement_history.h"

/* A landing and a jump are two. */
#define MAX_ODD_MOVES 2

/* From this ping, a move misses a click often enough to be worth predicting. */
#define MIN_PING_MS 15

/* Less than a tick, even with jitter of a fifth. */
#define SUB_TICK_PING_MS 40

/* The next push reaches the client as long after the last as it is sent after it, whatever the ping. So the moves
 * seen since the last one showed say how many are missing, and holding them back hides nothing. But a player at rest
 * sends none, so on the ground that count, and a silence, may add only one tick to the lag. */
static int32_t ticks_behind(const nkb_trail *history, int32_t lag, int32_t now, bool is_airborne) {
    for (int32_t i = 0; i < history->push_count; i++) {
        if (nkb_ticks_since(history->pushes[i].tick, now) == lag + 1 && !history->is_in_flight) {
            return lag + 1;
        }
    }
    int64_t missing = nkb_ticks_since(history->launch_tick, now) - history->moves_since_launch;
    if (history->moves_since_launch > 0 && missing >= 0 &&
        missing <= (history->is_in_flight ? 2 * NKB_LONGEST_LAG : lag + 1)) {
        return (int32_t)missing;
    }
    int64_t silence = nkb_ticks_since(history->move_tick, now);
    bool must_move = is_airborne && history->step.y != 0;
    return lag + (silence >= 0 && silence <= (must_move ? NKB_LONGEST_LAG : 1) ? (int32_t)silence : 0);
}

static bool is_finite(nkb_vector vector) {
    return isfinite(vector.x + vector.y + vector.z);
}

forecast_plan nkb_plan_forecast(int look_ahead, const nkb_trail *history, const nkb_sighting *victim) {
    forecast_plan plan = {*history,
                          {.lag = nkb_trail_lag(history),
                           .is_measured = history->echoes.count > 0,
                           .tick_ms = nkb_client_tick_ms(history)},
                          nkb_client_tick(history, victim->tick)};
    if (look_ahead <= 0 || !is_finite(victim->position) || !is_finite(victim->velocity) || !isfinite(victim->yaw)) {
        return plan;
    }
    nkb_history_catch_up(&plan.history, victim->position);
    /* On 1.8, a push that shows a tick late at a shorter ping means that the client moves near the end of the server's
     * tick. Most clicks are then handled before its move, even with no ping. */
    int32_t ping = nkb_server_ping(history);
    plan.last_tick_only_lands = !victim->is_modern && plan.forecast.lag == 1 && ping > 0 && ping < SUB_TICK_PING_MS;
    bool has_lag = ping >= MIN_PING_MS || (plan.forecast.lag > 0 && !plan.last_tick_only_lands);
    plan.behind = has_lag ? ticks_behind(&plan.history, plan.forecast.lag, plan.tick, victim->airborne) : 0;
    if (has_lag && !plan.forecast.is_measured && plan.behind == 0) {
        /* No push has shown yet whether this client's moves miss a tick. */
        plan.behind = 1;
        plan.last_tick_only_lands = true;
    }
    plan.forecast.ticks = (int32_t)nkb_at_most(plan.behind, look_ahead * NKB_TICK_MS / plan.forecast.tick_ms);
    if (plan.forecast.ticks == 0) {
        plan.forecast.outlook = NKB_UP_TO_DATE;
    } else {
        plan.forecast.outlook =
            victim->airborne && plan.history.odd_moves > MAX_ODD_MOVES ? NKB_ODD_MOTION : NKB_PREDICTED;
    }
    return plan;
}
