/* The input is a CSV file of hits or of ticks. What a command writes, it must read back as the same. */
#include "csv_commands.h"
#include "scene_options.h"
#include "support.h"

/* Without a profile, simulates. */
static bool compute(const nkb_profile *profile, unread_bytes file, nkb_buffer *out) {
    nkb_buffer messages = {0};
    nkb_status status = profile ? nkb_replay(profile, source_of(&file), sink_into(out), &messages)
                                : nkb_simulate(NKB_THRESHOLD_1_8, source_of(&file), sink_into(out), &messages);
    REQUIRE(status == NKB_OK || (status == NKB_INVALID && messages.length > 0));
    nkb_buffer_free(&messages);
    return status == NKB_OK;
}

static bool verify(const nkb_profile *profile, unread_bytes file) {
    nkb_buffer output = {0};
    nkb_status status = nkb_replay_verify(profile, source_of(&file), &output, &output);
    REQUIRE(status != NKB_NO_MEMORY && output.length > 0);
    nkb_buffer_free(&output);
    return status == NKB_OK;
}

static size_t count_lines(const nkb_buffer *text) {
    size_t lines = 0;
    for (size_t i = 0; i < text->length; i++) {
        lines += text->data[i] == '\n';
    }
    return lines;
}

static void require_round_trip(const nkb_profile *profile, unread_bytes file) {
    nkb_buffer first = {0};
    nkb_buffer second = {0};
    if (compute(profile, file, &first)) {
        unread_bytes written = {first.data, first.length};
        REQUIRE(compute(profile, written, &second) && is_same_text(&first, &second));
        REQUIRE(!profile || count_lines(&first) < 2 || verify(profile, written));
    }
    nkb_buffer_free(&first);
    nkb_buffer_free(&second);
}

static void require_sound_fit(unread_bytes file) {
    nkb_settings fitted;
    nkb_profile compiled;
    nkb_buffer output = {0};
    nkb_status status = nkb_fit(source_of(&file), &fitted, &output, &output);
    REQUIRE(status != NKB_NO_MEMORY && output.length > 0);
    REQUIRE(status != NKB_OK || nkb_profile_compile(&fitted, &compiled) == NKB_OK);
    nkb_buffer_free(&output);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"vanilla", "sumo", "speed", "most", "shaped"};
    const nkb_profile *profile = &nkb_profile_named(sample_config(), names[size % COUNT(names)])->compiled;
    unread_bytes file = {data, size};
    require_round_trip(profile, file);
    (void)verify(profile, file);
    require_round_trip(NULL, file);
    /* A fit takes a hundred times as long as the rest. */
    if (size % 8 == 0) {
        require_sound_fit(file);
    }
    return 0;
}
