#include "drawn_arcs.h"

#include <math.h>

#define DEGREES_IN_RADIAN 57.29577951308232

static void add_step(nkb_arc_steps *steps, nkb_arc_step step) {
    if (steps->count < NKB_MAX_ARC_STEPS) {
        steps->at[steps->count++] = step;
    }
}

static void add_point(void *context, double distance, double height) {
    nkb_arc *arc = context;
    add_step(&arc->points, (nkb_arc_step){++arc->ticks, distance, height});
}

/* The server truncates, so a speed exactly on a packet's step could come out one step short. */
static double inside_step(double speed) {
    return speed == 0 ? 0 : speed + copysign(0.25 / NKB_PACKET_SCALE, speed);
}

static void add_push(void *context, double out, double up) {
    nkb_arc *arc = context;
    add_step(&arc->pushes, (nkb_arc_step){arc->ticks, inside_step(out), inside_step(up)});
}

void nkb_add_arc(nkb_request *request, const nkb_named_profile *profile, const nkb_hit *hit, int32_t hits,
                 const nkb_victim *victim, nkb_packet packet, const nkb_slide *slide) {
    nkb_arc *arc = request->is_from_chat ? nkb_pool_take(&request->pool, 1, sizeof *arc) : NULL;
    if (!arc) {
        return;
    }
    arc->profile = profile->name;
    arc->slide = slide->distance;
    arc->height = slide->height;
    arc->turn = atan2(-packet.x, packet.z) * DEGREES_IN_RADIAN;
    arc->ticks = -1; /* the first point is the start */
    const nkb_tracer tracer = {add_point, arc, add_push};
    nkb_slide traced;
    (void)(hits > 1 ? nkb_slide_of_combo(&profile->compiled, hit, hits, victim, &tracer, &traced)
                    : nkb_slide_of(packet, victim, &tracer, &traced));
    nkb_arc **end = &request->arcs;
    while (*end) {
        end = &(*end)->next;
    }
    *end = arc;
}

void nkb_add_usual_arcs(nkb_request *request, const nkb_named_profile *profile, const nkb_victim *victim) {
    for (int sprints = 0; request->is_from_chat && sprints < 2; sprints++) {
        nkb_hit hit = nkb_hit_ahead(NKB_USUAL_DISTANCE, sprints, 0);
        nkb_hit_result result;
        nkb_slide slide;
        if (nkb_hit_compute(&profile->compiled, &hit, &result) == NKB_OK &&
            nkb_slide_of(result.packet, victim, NULL, &slide) == NKB_OK) {
            nkb_add_arc(request, profile, &hit, 1, victim, result.packet, &slide);
        }
    }
}
