/* Decides how many ticks a forecast looks ahead. */
#ifndef NKB_FORECAST_PLAN_H
#define NKB_FORECAST_PLAN_H

#include "nkb/ping.h"

typedef struct forecast_plan {
    nkb_trail history; /* caught up with where the server has the victim */
    nkb_forecast forecast;
    int32_t tick;              /* of the hit, as the client counts */
    int32_t behind;            /* ticks, before the cap */
    bool last_tick_only_lands; /* the last of those ticks may not be lag, so only a landing in it counts */
} forecast_plan;

forecast_plan nkb_plan_forecast(int look_ahead, const nkb_trail *history, const nkb_sighting *victim);

#endif
