#include <string.h>

#include "support.h"

#define PROFILE "profiles:\n  p:\n"
#define WORLD "arenas:\n  a:\n    profile: mmc\n    world: "
#define ARENA "arenas:\n  a:\n    world: w\n    profile: mmc\n"

static const struct {
    const char *yaml, *start, *advice;
} faults[] = {
    {"profile:\n", "1:1: Unknown key 'profile'", "Did you mean 'profiles'?"},
    {"horizontal: 1\n", "1:1: Unknown key 'horizontal'", "belongs in a profile"},
    {"default-profile: vanila\n", "1:1: There is no profile 'vanila'", "Did you mean 'vanilla'?"},
    {"default-profile:\n", "1:1: 'default-profile' needs one profile name", "after the colon"},
    {"default-profile:mmc\n", "1:1: 'default-profile:mmc' is not 'key: value'", "a space"},
    {"default-profile:\xC2\xA0mmc\n# c\nprofiles:\n", "3:1: YAML thinks that the file ends", "a normal space"},
    {"- a\n", "1:1: The file must contain keys", "default-profile"},
    {"profiles: {}\n---\narenas: {}\n", "2:1: A second YAML document", "Remove"},
    {"profiles:\n  - p\n", "1:1: 'profiles' must contain keys, not a list", "my-name:"},
    {"profiles:\n  p: mmc\n", "2:3: 'p' must contain keys", "extends"},
    {"profiles:\n  p:\n  P:\n", "3:3: 'P' is repeated", "Line 2"},
    {"profiles:\n  \"a\\nb\":\n", "2:3: 'a\\x0Ab' cannot be a name", "one line"},
    {PROFILE "  horizontal: 1\n", "3:3: 'horizontal' is where a profile's name should be", "Indent"},
    {PROFILE "    horizontl: 1\n", "3:5: Unknown key 'horizontl'", "Did you mean 'horizontal'?"},
    {PROFILE "    zzz: 1\n", "3:5: Unknown key 'zzz'", "lists a profile's keys"},
    {PROFILE "    vertical-limit: 1\n    verticalLimit: 1\n", "4:5: 'verticalLimit' is repeated", "Line 3"},
    {PROFILE "    extra-vertical: 1\n    vertical-extra: 1\n", "4:5: 'vertical-extra' is repeated", "Line 3"},
    {PROFILE "    start-range: 1\n", "3:5: 'start-range' belongs to the mmc algorithm", "algorithm: mmc"},
    {PROFILE "    extends: mmc\n    vertical: 1\n", "4:5: 'vertical' belongs to the vanilla algorithm",
     "uses mmc. Either use 'total-vertical'"},
    {PROFILE "    extends: server\n    friction: 1\n", "4:5: 'friction' belongs to the vanilla", "uses server"},
    {PROFILE "    algorithm: mcc\n    start-range: 1\n", "3:5: Unknown algorithm 'mcc'", "Did you mean 'mmc'?"},
    {PROFILE "    vertical: 1\n  q: {extends: p, algorithm: mmc}\n", "4:19: This algorithm has no", "'vertical'"},
    {PROFILE "    extends: nope\n    start-range: 1\n", "3:5: There is no profile 'nope'", "vanilla, mmc"},
    {PROFILE "    extends: p\n", "3:5: 'extends' goes in a circle", "another profile"},
    {PROFILE "    extends: q\n  q:\n    extends: p\n  r:\n    extends: p\n", "5:5: 'extends' goes in a circle", "'q'"},
    {PROFILE "    vertical: 100\n", "3:5: 'vertical' is 100, which is out of range", "from 0 to 3.9"},
    {PROFILE "    friction: 0.05\n", "3:5: 'friction' is 0.05", "0, or a number from 0.1 to 1000"},
    {PROFILE "    attack-buffer: 1.5\n", "3:5: 'attack-buffer' is 1.5", "a whole number from 0 to 9"},
    {PROFILE "    horizontal-min: 1\n    horizontal-max: 0.5\n", "3:5: 'horizontal-min' is 1, but 'horizontal-max'",
     "raise"},
    {PROFILE "    sprint-rule: always\n", "3:5: 'sprint-rule' is 'always'", "w-tap or every-hit"},
    {PROFILE "    vertical: none\n", "3:5: 'vertical' is 'none'", "not a number"},
    {"`profiles:`\n", "1:1: This ` is not YAML", "pasted"},
    {PROFILE "    vertical: .nan\n", "3:5: 'vertical' is '.nan'", "not a usable number"},
    {PROFILE "    vertical: -.inf\n", "3:5: 'vertical' is '-.inf'", "not a usable number"},
    {PROFILE "    vertical: 1e999\n", "3:5: 'vertical' is '1e999'", "not a usable number"},
    {PROFILE "    vertical: high\n", "3:5: 'vertical' is 'high'", "not a number"},
    {PROFILE "    vertical: 1#c\n", "3:5: 'vertical' is '1#c'", "a space before the #"},
    {PROFILE "    vertical:\n", "3:5: 'vertical' needs a number", "remove the key"},
    {PROFILE "    friction: 1,000\n", "3:5: 'friction' is '1,000', which could mean two things", "Write 1 or 1000"},
    {"profiles: {p: {vertical: 0,4}}\n", "1:28: Unknown key '4'", "decimals with a point"},
    {PROFILE "    <<: 3\n", "3:5: '<<' must be followed by an alias", "*anchor"},
    {PROFILE "\tvertical: 1\n", "3:1: This line is indented with a tab", "spaces"},
    {PROFILE "    vertical: 1\n\tfriction: 1\n", "4:1: This line is indented with a tab", "spaces"},
    {PROFILE "    vertical: 1\n    \tfriction: 1\n", "4:5: This line is indented with a tab", "spaces"},
    {"profiles:\n\u00a0\u00a0p:\n", "2:1: This line is indented with special", "normal spaces"},
    {PROFILE "    vertical: 1\n   friction: 1\n", "4:4: This does not line up", "Indent"},
    {PROFILE "    vertical: 1\n    friction 1\n    horizontal: 1\n", "4:5: This line is not 'key: value'", "colon"},
    {PROFILE "    extends: \"mmc\n", "3:14: This quote is never closed", "closing"},
    {PROFILE "    extends: caf\xE9 au lait\n", "3:18: This cannot be read as text", "UTF-8"},
    {PROFILE "    extends: \"a\\0b\"\n", "3:14: This text contains an invisible zero character", "Remove"},
    {"profiles: &p {a: *p}\n", "1:18: YAML reads * as an alias", "no anchor 'p' above"},
    {"arenas:\n  a:\n    world: *_nether\n", "3:12: YAML reads * as an alias", "quotes"},
    {"arenas:\n  a:\n    world: *\n", "3:12: YAML reads * as an alias", "quotes"},
    {"arenas:\n  a:\n    world: !lobby\n", "3:12: YAML reads '!lobby' as a tag", "quotes"},
    {"arenas:\n  a: {world: w}\n", "2:3: 'a' has no 'profile'", "Add"},
    {"arenas:\n  a: {wrld: w, profile: mmc}\n", "2:7: Unknown key 'wrld'", "Did you mean 'world'?"},
    {WORLD "[]\n", "4:5: 'world' needs a name", "[a, b]"},
    {WORLD "~\n", "4:5: 'world' needs a name", "after the colon"},
    {WORLD "[[a]]\n", "4:5: 'world' needs a name", "[a, b]"},
    {WORLD "“sumo\n", "4:5: '“sumo' can never match", "Remove the quote"},
    {WORLD "<world>\n", "4:5: '<world>' can never match", "without < and >"},
    {WORLD "a|b\n", "4:5: 'a|b' can never match", "commas between names"},
    {WORLD "lobby/\n", "4:5: 'lobby/' can never match", "Remove the /"},
    {WORLD "'minecraft: overworld'\n", "4:5: 'minecraft: overworld' can never match", "minecraft:overworld"},
    {WORLD "\n      -a\n      -b\n", "4:5: '-a' starts with a dash", "a space after"},
    {WORLD "\n      New World\n      b\n", "4:5: 'New World b' is on several lines", "'- '"},
    {"arenas:\n  a: {world: v, lobby, profile: mmc}\n", "2:17: Unknown key 'lobby'", "a list as [a, b]"},
    {PROFILE "    description: &c&lRed\n", "3:18: YAML reads & as an anchor", "colour code in quotes"},
    {PROFILE "    description: [WIP]\n", "3:5: 'description' needs plain text", "in quotes"},
    {PROFILE "    ping-compensation: -1\n", "3:5: 'ping-compensation' is '-1'", "off or on"},
    {PROFILE "    hit-delay: off\n", "3:5: 'hit-delay' is 'off', but this key cannot be turned on or off",
     "or write none"},
    {ARENA "    region: {from: [0, 0, 0]}\n", "5:5: 'region' has no 'to'", "[x, y, z]"},
    {ARENA "    region: {from: [0, 0], to: [1, 1, 1]}\n", "5:14: 'from' needs three numbers", "[x, y, z]"},
    {ARENA "    region: {from: [0,5, 0, 0], to: [1, 1, 1]}\n", "5:14: 'from' needs three numbers",
     "points for decimals"},
    {ARENA "    region: {from: {x: 0, z: 0}, to: [1, 1, 1]}\n", "5:14: 'from' has no 'y'", "Add"},
    {ARENA "    region: {from: 0 0 0, min: 0 0 0, to: 1 1 1}\n", "5:27: 'from' and 'min' are the same", "Remove"},
    {ARENA "    region: {from: [0, 0, 1e10], to: [1, 1, 1]}\n", "5:5: 'region' has 10000000000", "out of range"},
};

TABLE_TEST(each_error_gets_one_message_with_its_location_and_advice, faults) {
    const char *report = errors_of(faults[_i].yaml);
    nkb_buffer *start = test_buffer();
    nkb_buffer_print(start, "kb.yml:%s", faults[_i].start);
    ck_assert_msg(strncmp(report, start->data, start->length) == 0, "%s", report);
    expect_contains(report, faults[_i].advice);
    ck_assert_msg(strchr(report, '\n')[1] == '\0', "more than one message: %s", report);
}

TEST(all_errors_come_in_one_report_in_file_order_and_once) {
    const char *report = errors_of("arenas:\n"
                                   "  a: {world: w, profile: nope}\n"
                                   "profiles:\n"
                                   "  p: &bad {extends: missing, friction: -1, verticle: 1}\n"
                                   "  q: *bad\n"
                                   "colour: red\n");
    const char *const places[] = {"kb.yml:2:17: ", "kb.yml:4:12: ", "kb.yml:4:30: ", "kb.yml:4:44: ", "kb.yml:6:1: "};
    for (int i = 0; i < COUNT(places); i++) {
        ck_assert_msg(strncmp(report, places[i], strlen(places[i])) == 0, "%s", report);
        report = strchr(report, '\n') + 1;
    }
    ck_assert_str_eq(report, "");
}
