#include "hit_record.h"

#include <math.h>

#include "hit_columns.h"
#include "number.h"

static void add_vector(nkb_buffer *out, nkb_vector vector) {
    nkb_buffer_print(out, "%s, %s, %s", nkb_fixed(vector.x, 4).text, nkb_fixed(vector.y, 4).text,
                     nkb_fixed(vector.z, 4).text);
}

/* Says nothing of a step that changed nothing. */
static void add_share(nkb_buffer *out, const char *step, nkb_vector before, nkb_vector after) {
    nkb_vector change = {after.x - before.x, after.y - before.y, after.z - before.z};
    if (change.x != 0 || change.y != 0 || change.z != 0) {
        nkb_buffer_print(out, "%s: added ", step);
        add_vector(out, change);
        nkb_buffer_add(out, "\n");
    }
}

static const char *footing_of(bool is_airborne) {
    return is_airborne ? "in the air" : "on the ground";
}

/* As the profile had it. */
static nkb_hit hit_of(const nkb_hit_record *record) {
    const nkb_server_hit *server = &record->server;
    return record->verdict == NKB_TAKEN ? nkb_hit_as_forecast(&server->hit, &server->forecast) : server->hit;
}

static void add_forecast(const nkb_server_hit *server, nkb_buffer *out) {
    static const char *const reasons[] = {
        [NKB_UP_TO_DATE] = "the server was not behind the victim",
        [NKB_IN_MEDIUM] = "the victim was in or near water, a ladder, a cobweb or the like",
        [NKB_ODD_MOTION] = "the victim was neither on a block nor falling as players do",
    };
    const nkb_forecast *forecast = &server->forecast;
    if (forecast->outlook == NKB_NOT_COMPENSATED) {
        return;
    }
    nkb_buffer_print(out, "Ping: about %d ms, %s; ", forecast->lag * 50,
                     forecast->is_measured ? "measured from knockback" : "by the server's figure");
    if (forecast->outlook != NKB_PREDICTED) {
        nkb_buffer_print(out, "not compensated, as %s\n", reasons[forecast->outlook]);
        return;
    }
    nkb_buffer_print(out, "compensated by looking %d tick%s ahead", forecast->ticks, forecast->ticks == 1 ? "" : "s");
    if (forecast->pushes > 0) {
        nkb_buffer_print(out, ", past %d earlier push%s", forecast->pushes, forecast->pushes == 1 ? "" : "es");
    }
    nkb_buffer_print(out, "\nThe server had them %s, %s blocks %s, with velocity ",
                     footing_of(server->hit.victim_airborne), nkb_fixed(fabs(forecast->rise), 2).text,
                     forecast->rise > 0 ? "lower" : "higher");
    add_vector(out, server->hit.victim_velocity);
    nkb_buffer_add(out, "\n");
}

static void add_inputs(const nkb_hit_record *record, const nkb_hit *hit, nkb_buffer *out) {
    bool is_taken = record->verdict == NKB_TAKEN;
    bool sprinted = is_taken ? record->takeover.sprinted : record->server.sprint.on_server;
    int32_t level = is_taken ? record->takeover.level : hit->level;
    nkb_buffer_print(out, "Hit: %s%s from %s blocks", nkb_attack_name(hit->attack), sprinted ? ", sprinting," : "",
                     nkb_fixed(hypot(hit->attacker_x - hit->victim_x, hit->attacker_z - hit->victim_z), 2).text);
    if (level > 0) {
        nkb_buffer_print(out, ", %s %d", hit->attack == NKB_ARROW ? "Punch" : "Knockback", level);
    }
    nkb_buffer_print(out, "; victim %s", footing_of(hit->victim_airborne));
    if (hit->resistance > 0) {
        nkb_buffer_print(out, ", resistance %s", nkb_fixed(hit->resistance, 2).text);
    }
    nkb_buffer_add(out, "\nVelocity before: ");
    add_vector(out, hit->victim_velocity);
    nkb_buffer_add(out, "\n");
}

void nkb_explain_hit(const nkb_hit_record *record, nkb_buffer *out) {
    static const char *const reasons[] = {
        [NKB_NOT_COVERED] = "the profile leaves this kind of hit alone",
        [NKB_NOT_RECOGNISED] =
            "the velocity was not the stock game's: another plugin's push, a fork's formula, a current or lava",
        [NKB_RESISTED] = "the victim's knockback resistance stopped the hit",
        [NKB_NOT_FINITE] = "a position, velocity or level was not a usable number",
    };
    const nkb_hit hit = hit_of(record);
    add_inputs(record, &hit, out);
    if (record->verdict != NKB_TAKEN) {
        nkb_buffer_print(out, "Left to the server: %s.\n", reasons[record->verdict]);
        return;
    }
    add_forecast(&record->server, out);
    const nkb_course course = nkb_course_of(&record->takeover);
    if (!record->takeover.had_first_stage) {
        nkb_buffer_add(out, "First stage: skipped by knockback resistance\n");
    }
    add_share(out, "First stage, with friction", hit.victim_velocity, course.after_first);
    add_share(out, "Second stage", course.after_first, course.after_second);
    add_share(out, "Resistance, height limit and bounds", course.after_second, course.trimmed);
    add_share(out, "The server's physics step and the packet's range", course.trimmed, record->takeover.sent);
}

void nkb_explain_sent(nkb_vector sent, nkb_buffer *out) {
    nkb_packet packet = nkb_packet_of(sent);
    nkb_buffer_add(out, "Sent: ");
    add_vector(out, sent);
    nkb_buffer_print(out, " (packet %d, %d, %d)\n", packet.x, packet.y, packet.z);
}

void nkb_add_record_row(const nkb_hit_record *record, const char *profile_name, nkb_buffer *out) {
    const nkb_server_hit *server = &record->server;
    nkb_hit hit = hit_of(record);
    double victim_y = record->victim_y;
    nkb_vector result = server->outgoing;
    hit.sprinting = server->sprint.on_server;
    if (record->verdict == NKB_TAKEN) {
        result = nkb_course_of(&record->takeover).trimmed;
        hit.sprinting = record->takeover.sprinted;
        hit.level = record->takeover.level;
        hit.resistance = record->takeover.resistance;
        victim_y = server->forecast.outlook == NKB_PREDICTED ? victim_y + server->forecast.rise : victim_y;
    } else if (record->verdict != NKB_NOT_COVERED || server->delivery != NKB_MELEE_WATCHED) {
        return;
    }
    if (isfinite(result.x + result.y + result.z + hit.victim_velocity.x + hit.victim_velocity.y +
                 hit.victim_velocity.z)) {
        nkb_add_hit_row(out, profile_name, &hit, victim_y, result);
    }
}
