/* A C user's program: loads a configuration, and prints the packet of one hit. */
#include <nkb/config.h>
#include <nkb/hit.h>
#include <stdio.h>

int main(void) {
    static const char file[] = "default-profile: soft\nprofiles: {Soft: {horizontal: 0.25, vertical: 0.125}}";
    nkb_buffer messages = {0};
    nkb_config *config = NULL;
    nkb_status status = nkb_config_load("example.yml", file, sizeof file - 1, &config, &messages);
    (void)fputs(nkb_buffer_text(&messages), stderr);
    nkb_buffer_free(&messages);
    if (status != NKB_OK) {
        return 1;
    }

    const nkb_hit hit = {.victim_z = 2};
    nkb_hit_result result;
    status = nkb_hit_compute(&nkb_config_default_profile(config)->compiled, &hit, &result);
    nkb_config_free(config);
    if (status != NKB_OK) {
        return 1;
    }
    printf("%d %d %d\n", result.packet.x, result.packet.y, result.packet.z);
    return 0;
}
