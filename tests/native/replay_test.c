#include "csv_commands.h"
#include "support.h"

#define HEADER                                                                                                         \
    "attacker_x,attacker_z,attacker_yaw,attacker_sprinting,knockback_level,victim_x,victim_z,victim_vx,victim_vy,"     \
    "victim_vz"
#define ROW "0,0,0,1,0,0,2.5,0,-0.5,0"
#define SEMICOLON_HEADER                                                                                               \
    "attacker_x;attacker_z;attacker_yaw;attacker_sprinting;knockback_level;victim_x;victim_z;victim_vx;victim_vy;"     \
    "victim_vz"
#define OUTPUTS ",result_vx,result_vy,result_vz,packet_x,packet_y,packet_z"
#define PLAIN "friction: 0, horizontal: 0.5, vertical: 0.25, vertical-extra: 0.25"

/* What a replay printed, or its messages if it was refused. */
static const char *replayed(const char *csv, nkb_status expected) {
    nkb_profile profile = profile_from(PLAIN);
    nkb_buffer *out = test_buffer();
    nkb_buffer *messages = test_buffer();
    nkb_status status = nkb_replay(&profile, source_of(csv), sink_into(out), messages);
    ck_assert_msg(status == expected, "%s", nkb_buffer_text(messages));
    return nkb_buffer_text(status == NKB_OK ? out : messages);
}

static const char *verdict(const char *keys, const char *csv, nkb_status expected) {
    nkb_profile profile = profile_from(keys);
    nkb_buffer *all = test_buffer();
    ck_assert_int_eq(nkb_replay_verify(&profile, source_of(csv), all, all), expected);
    return nkb_buffer_text(all);
}

TEST(vanilla_matches_the_recorded_server) {
    const char *recording = nkb_buffer_text(read_file("tests/data/hits-1.8.csv"));
    ck_assert_str_eq(verdict("", recording, NKB_OK), "2496 of 2496 hits match bit for bit\n");
    expect_contains(verdict("horizontal: 0.4000001", recording, NKB_INVALID), "in.csv:2: 'result_vx' is");
}

TEST(mmc_matches_its_reference) {
    const char *reference = nkb_buffer_text(read_file("tests/data/hits-mmc.csv"));
    expect_contains(verdict("algorithm: mmc", reference, NKB_OK), "300 of 300 hits match");
    expect_contains(verdict("algorithm: mmc, range-factor: 0.036", reference, NKB_INVALID), "but the profile gives");
}

TEST(verifying_needs_something_to_compare) {
    expect_contains(verdict(PLAIN, HEADER "\n" ROW "\n", NKB_INVALID), "in.csv:2: There is nothing to verify");
    expect_contains(verdict(PLAIN, HEADER OUTPUTS "\n", NKB_INVALID), "no rows");
    expect_contains(verdict(PLAIN, HEADER ",packet_z\n" ROW ",8000\n", NKB_OK), "1 of 1");
    expect_contains(verdict(PLAIN, HEADER ",packet_z\n" ROW ",8001\n", NKB_INVALID), "0 of 1");
}

static const char *const same_file[] = {
    HEADER "\n" ROW "\n",
    HEADER "\r" ROW,
    HEADER "\n0,0,0,On,0,0,２。５,0,－０．５,0\n",
    "```csv\n" HEADER "\n" ROW "\n```\n",
    "\xEF\xBB\xBF" HEADER "\r\n" ROW "\r\n\r\n",
    "Hits of \"Monday\n\n" HEADER ",,\n,,,,,,,,,,,\n" ROW ",,\n",
    "sep=;\n" SEMICOLON_HEADER "\n0;0;0;TRUE;0;0;2,5;0;-0,5;0\n",
    HEADER "\n\"0\", 0 ,0,yes,0,0,\"2,5\",+0,\"−0,5\",0\n",
    "Attacker X\tattackerZ\tattacker_yaw\tattacker_sprinting\tknockback_level\tvictim_x\tvictim_z\tvictim_vx\t"
    "victim_vy\tVICTIM_VZ\n0\t0\t0\t1\t0\t0\t2.5\t0\t-0.5\t0\n",
    HEADER OUTPUTS "\n" ROW ",9,,9,9,9,\n",
};

TABLE_TEST(a_spreadsheets_file_reads_like_a_clean_one, same_file) {
    ck_assert_str_eq(replayed(same_file[_i], NKB_OK), HEADER OUTPUTS "\n" ROW ",0,0.5,1,0,4000,8000\n");
}

TEST(a_column_of_the_users_own_is_kept) {
    ck_assert_str_eq(replayed(",Notes," HEADER ",ping\n7,\"a,b\"," ROW ",=1\n", NKB_OK),
                     ",Notes," HEADER ",ping" OUTPUTS "\n7,\"a,b\"," ROW ",'=1,0,0.5,1,0,4000,8000\n");
}

TEST(a_column_is_named_only_if_it_looks_like_one_that_is_missing) {
    ck_assert_str_eq(
        verdict(PLAIN,
                HEADER ",packet_z,victim,victim_hp,attacker_vx,victim_on_grund,Victim Y (blocks)\n" ROW ",8000,,,,,\n",
                NKB_OK),
        "in.csv:1: warning: Column 'victim_on_grund' (column 15) is not used. Did you mean 'victim_on_ground'?\n"
        "in.csv:1: warning: Column 'Victim Y (blocks)' (column 16) is not used. Did you mean 'victim_y'?\n"
        "1 of 1 hits match bit for bit\n");
}

TEST(labels_stay_text) {
    const char *out = replayed("scenario," HEADER "\n\"a,\"\"b\"\"\nc\"," ROW "\n=1+1," ROW "\n-3," ROW "\n", NKB_OK);
    expect_contains(out, "\n\"a,\"\"b\"\"\nc\"," ROW);
    expect_contains(out, "\n'=1+1," ROW);
    expect_contains(out, "\n-3," ROW);
}

static const struct {
    const char *csv, *message;
} broken[] = {
    {"", "in.csv:1: No header was found"},
    {"attacker_x,attacker_z\n", "in.csv:1: The header has no column 'attacker_yaw'"},
    {"attacker_x,attacker_z,victm_x\n", "Column 'victm_x' (column 3) is not used. Did you mean 'victim_x'?"},
    {HEADER ",attacker_type\n" ROW ",Player.\n", "in.csv:2: 'attacker_type' is 'Player.'. Did you mean 'player'?"},
    {HEADER ",victim_x\n", "in.csv:1: Column 'victim_x' is repeated"},
    {HEADER "\n" ROW "\n0,0,0\n", "in.csv:3: This row has 3 cells"},
    {HEADER "\n0,0,0,1,0,0,2,5,0,-0,5,0\n", "in.csv:2: This row has 12 cells"},
    {HEADER "\n0,,0,1,0,0,2,0,0,0\n", "in.csv:2: 'attacker_z' is empty"},
    {HEADER "\n0,NaN,0,1,0,0,2,0,0,0\n", "in.csv:2: 'attacker_z' is 'NaN'"},
    {HEADER "\n0,0,1e39,1,0,0,2,0,0,0\n", "in.csv:2: 'attacker_yaw' is '1e39'"},
    {HEADER "\n0,0,0,2,0,0,2,0,0,0\n", "in.csv:2: 'attacker_sprinting' is '2'. Write 0 or 1"},
    {HEADER "\n0,0,0,1,-1,0,2,0,0,0\n", "in.csv:2: 'knockback_level' is '-1'"},
    {HEADER "\n0,0,0,1,1.000,0,2,0,0,0\n", "in.csv:2: 'knockback_level' is '1.000', which could mean two things"},
    {HEADER "\n\"1,234\",0,0,1,0,0,2,0,0,0\n" ROW "\n", "in.csv:2: The comma in 'attacker_x' could mean two things"},
    {SEMICOLON_HEADER "\n1.234;0;0;1;0;0;2,5;0;0;0\n", "in.csv:2: The point in 'attacker_x' could mean two things"},
    {HEADER "\n1e308,0,0,1,0,-1e308,2,0,0,0\n", "in.csv:2: These numbers are too large"},
    {HEADER "\n\"" ROW "\n" ROW "\n", "in.csv:2: A quote in this row is never closed"},
};

TABLE_TEST(a_broken_file_is_refused_with_its_line, broken) {
    expect_contains(replayed(broken[_i].csv, NKB_INVALID), broken[_i].message);
}

TEST(an_endless_row_is_refused) {
    nkb_buffer *csv = test_buffer();
    nkb_buffer_print(csv, HEADER "\n%070000d", 1);
    expect_contains(replayed(csv->data, NKB_INVALID), "in.csv:2: This row is too long. The limit is 65536");
}

static void expect_readable_output(const char *csv) {
    const char *output = replayed(csv, NKB_OK);
    ck_assert_str_eq(replayed(output, NKB_OK), output);
}

TEST(results_do_not_count_towards_the_limit_of_columns) {
    nkb_buffer *names = test_buffer();
    nkb_buffer *cells = test_buffer();
    for (int column = 10; column < 64; column++) {
        nkb_buffer_print(names, "note%d,", column);
        nkb_buffer_add(cells, "a,");
    }
    nkb_buffer *csv = test_buffer();
    nkb_buffer_print(csv, "one_more,%s" HEADER OUTPUTS "\n", names->data);
    expect_contains(replayed(csv->data, NKB_INVALID), "too many columns. The limit is 64.");
    nkb_buffer_clear(csv);
    nkb_buffer_print(csv, "%s" HEADER "\n%s" ROW "\n", names->data, cells->data);
    expect_readable_output(csv->data);
}

TEST(results_count_towards_the_limit_of_a_row) {
    const int room = 65536 - (int)strlen(ROW ",,0,0.5,1,0,4000,8000");
    nkb_buffer *csv = test_buffer();
    nkb_buffer_print(csv, HEADER ",note\n" ROW ",%0*d", room, 1);
    expect_readable_output(csv->data);
    nkb_buffer_add(csv, "1");
    expect_contains(replayed(csv->data, NKB_INVALID), "in.csv:2: This row is too long. The limit is 65536");
}

TEST(what_only_quotes_keep_stays_in_quotes) {
    expect_readable_output("note," HEADER "\n\" a\"," ROW "\n\"a \"," ROW "\n\"\xEF\xBB\xBFz\"," ROW "\n");
}

/* The space takes the slower way of splitting a row. */
static const char *const padded_starts[] = {HEADER "\n" ROW, HEADER "\n " ROW};

/* A spreadsheet pads rows to its widest one, even past the limit of columns. */
TABLE_TEST(only_empty_cells_may_follow_a_row_however_many, padded_starts) {
    const char *expected = replayed(HEADER "\n" ROW, NKB_OK);
    nkb_buffer *csv = test_buffer();
    nkb_buffer_add(csv, padded_starts[_i]);
    for (int cells = 0; cells < 120; cells += 6) {
        nkb_buffer_add(csv, ",,,,,,");
        ck_assert_str_eq(replayed(csv->data, NKB_OK), expected);
    }
    nkb_buffer_add(csv, "x");
    expect_contains(replayed(csv->data, NKB_INVALID), "This row has 130 cells, but the header has 10.");
}

TEST(copied_and_rewritten_cells_keep_their_order) {
    expect_contains(replayed("note," HEADER ",packet_y,seed\n=a,0.00,+0,0e0,yes,0,0,2.50,0f,-0.5,0,7,\n", NKB_OK),
                    "\n'=a,0.00,0,0e0,1,0,0,2.50,0,-0.5,0,4000,,0,0.5,1,0,8000\n");
}
