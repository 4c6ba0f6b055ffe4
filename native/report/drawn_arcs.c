#include "drawn_arcs.h"

#include <math.h>

#include "number.h"

#define DEGREES_IN_RADIAN 57.29577951308232

enum {
    MAX_POINTS = 400
};

typedef struct arc_writer {
    nkb_buffer *out;
    int32_t ticks; /* -1 before the start is visited */
} arc_writer;

static void add_point(void *context, double distance, double height) {
    arc_writer *writer = context;
    if (++writer->ticks < MAX_POINTS) {
        nkb_buffer_print(writer->out, "at %s %s\n", nkb_fixed(distance, 3).text, nkb_fixed(height, 3).text);
    }
}

/* The server truncates, so a speed exactly on a packet's step could come out one step short. */
static nkb_number_text inside_step(double speed) {
    return nkb_fixed(speed == 0 ? 0 : speed + copysign(0.25 / NKB_PACKET_SCALE, speed), 9);
}

static void add_push(void *context, double out, double up) {
    arc_writer *writer = context;
    nkb_buffer_print(writer->out, "push %d %s %s\n", writer->ticks, inside_step(out).text, inside_step(up).text);
}

void nkb_add_arc(nkb_request *request, const nkb_named_profile *profile, const nkb_hit *hit, int32_t hits,
                 const nkb_victim *victim, nkb_packet packet, const nkb_slide *slide) {
    if (!request->is_from_chat) {
        return;
    }
    arc_writer writer = {&request->arcs, -1};
    const nkb_tracer tracer = {add_point, &writer, add_push};
    nkb_slide traced;
    (void)(hits > 1 ? nkb_slide_of_combo(&profile->compiled, hit, hits, victim, &tracer, &traced)
                    : nkb_slide_of(packet, victim, &tracer, &traced));
    nkb_buffer_print(writer.out, "arc %s %s %d %s %s\n", nkb_fixed(slide->distance, 3).text,
                     nkb_fixed(slide->height, 3).text, writer.ticks,
                     nkb_fixed(atan2(-packet.x, packet.z) * DEGREES_IN_RADIAN, 3).text, profile->name);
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
