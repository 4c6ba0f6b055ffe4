#include <string.h>

#include "support.h"

#define PROFILE "profiles:\n  p:\n"
#define WORLD "arenas:\n  a:\n    profile: mmc\n    world: "
#define ARENA "arenas:\n  a:\n    world: w\n    profile: mmc\n"

static const struct {
    const char *yaml, *start, *advice;
} faults[] = {
    {"profile:\n", "1:1: unknown key 'profile'", "did you mean 'profiles'?"},
    {"horizontal: 1\n", "1:1: unknown key 'horizontal'", "belongs in a profile"},
    {"default-profile: vanila\n", "1:1: there is no profile 'vanila'", "did you mean 'vanilla'?"},
    {"default-profile:\n", "1:1: 'default-profile' needs one profile name", "after the colon"},
    {"default-profile:mmc\n", "1:1: 'default-profile:mmc' is not 'key: value'", "a space"},
    {"default-profile:\xC2\xA0mmc\n# c\nprofiles:\n", "3:1: YAML took what is above", "no-break"},
    {"- a\n", "1:1: the file must hold keys", "default-profile"},
    {"profiles: {}\n---\narenas: {}\n", "2:1: a second YAML document", "remove"},
    {"profiles:\n  - p\n", "1:1: 'profiles' must hold keys, not a list", "my-name:"},
    {"profiles:\n  p: mmc\n", "2:3: 'p' must hold keys", "extends"},
    {"profiles:\n  p:\n  P:\n", "3:3: 'P' is repeated", "line 2"},
    {"profiles:\n  \"a\\nb\":\n", "2:3: 'a\\x0Ab' cannot be a name", "one line"},
    {PROFILE "  horizontal: 1\n", "3:3: 'horizontal' stands where a profile's name should", "indent"},
    {PROFILE "    horizontl: 1\n", "3:5: unknown key 'horizontl'", "did you mean 'horizontal'?"},
    {PROFILE "    zzz: 1\n", "3:5: unknown key 'zzz'", "lists a profile's keys"},
    {PROFILE "    vertical-limit: 1\n    verticalLimit: 1\n", "4:5: 'verticalLimit' is repeated", "line 3"},
    {PROFILE "    extra-vertical: 1\n    vertical-extra: 1\n", "4:5: 'vertical-extra' is repeated", "line 3"},
    {PROFILE "    start-range: 1\n", "3:5: 'start-range' belongs to the mmc algorithm", "algorithm: mmc"},
    {PROFILE "    extends: mmc\n    vertical: 1\n", "4:5: 'vertical' belongs to the vanilla algorithm",
     "is mmc; use 'total-vertical'"},
    {PROFILE "    extends: server\n    friction: 1\n", "4:5: 'friction' belongs to the vanilla", "is server"},
    {PROFILE "    algorithm: mcc\n    start-range: 1\n", "3:5: unknown algorithm 'mcc'", "did you mean 'mmc'?"},
    {PROFILE "    vertical: 1\n  q: {extends: p, algorithm: mmc}\n", "4:19: this algorithm would drop", "'vertical'"},
    {PROFILE "    extends: nope\n    start-range: 1\n", "3:5: there is no profile 'nope'", "vanilla, mmc"},
    {PROFILE "    extends: p\n", "3:5: 'extends' makes a cycle", "another profile"},
    {PROFILE "    extends: q\n  q:\n    extends: p\n  r:\n    extends: p\n", "5:5: 'extends' makes a cycle", "'q'"},
    {PROFILE "    vertical: 100\n", "3:5: 'vertical' is 100, which is out of range", "from 0 to 3.9"},
    {PROFILE "    friction: 0.05\n", "3:5: 'friction' is 0.05", "0, or a number from 0.1 to 1000"},
    {PROFILE "    attack-buffer: 1.5\n", "3:5: 'attack-buffer' is 1.5", "a whole number from 0 to 9"},
    {PROFILE "    horizontal-min: 1\n    horizontal-max: 0.5\n", "3:5: 'horizontal-min' is 1, which is above", "raise"},
    {PROFILE "    sprint-rule: always\n", "3:5: 'sprint-rule' is 'always'", "w-tap or every-hit"},
    {PROFILE "    vertical: none\n", "3:5: 'vertical' is 'none'", "not a number"},
    {"`profiles:`\n", "1:1: this ` is not YAML", "pasted"},
    {PROFILE "    vertical: .nan\n", "3:5: 'vertical' is '.nan'", "finite"},
    {PROFILE "    vertical: -.inf\n", "3:5: 'vertical' is '-.inf'", "finite"},
    {PROFILE "    vertical: 1e999\n", "3:5: 'vertical' is '1e999'", "finite"},
    {PROFILE "    vertical: high\n", "3:5: 'vertical' is 'high'", "not a number"},
    {PROFILE "    vertical: 1#c\n", "3:5: 'vertical' is '1#c'", "a space before the #"},
    {PROFILE "    vertical:\n", "3:5: 'vertical' needs a number", "remove the key"},
    {PROFILE "    friction: 1,000\n", "3:5: 'friction' is '1,000', which is ambiguous", "write 1 or 1000"},
    {"profiles: {p: {vertical: 0,4}}\n", "1:28: unknown key '4'", "decimals with a point"},
    {PROFILE "    <<: 3\n", "3:5: '<<' merges mappings", "*anchor"},
    {PROFILE "\tvertical: 1\n", "3:1: a tab is used as indentation", "spaces"},
    {PROFILE "    vertical: 1\n\tfriction: 1\n", "4:1: a tab is used as indentation", "spaces"},
    {PROFILE "    vertical: 1\n    \tfriction: 1\n", "4:5: a tab is used as indentation", "spaces"},
    {"profiles:\n\u00a0\u00a0p:\n", "2:1: this line is indented with no-break", "ordinary spaces"},
    {PROFILE "    vertical: 1\n   friction: 1\n", "4:4: this does not line up", "indent"},
    {PROFILE "    vertical: 1\n    friction 1\n    horizontal: 1\n", "4:5: this line is not 'key: value'", "colon"},
    {PROFILE "    extends: \"mmc\n", "3:14: this quote is never closed", "closing"},
    {PROFILE "    extends: caf\xE9 au lait\n", "3:18: cannot read this as text", "UTF-8"},
    {PROFILE "    extends: \"a\\0b\"\n", "3:14: this text holds a zero character", "remove"},
    {"profiles: &p {a: *p}\n", "1:18: * starts an alias", "ends above"},
    {"arenas:\n  a:\n    world: *_nether\n", "3:12: * starts an alias", "quotes"},
    {"arenas:\n  a:\n    world: *\n", "3:12: * starts an alias", "quotes"},
    {"arenas:\n  a:\n    world: !lobby\n", "3:12: YAML reads '!lobby' as a tag", "quotes"},
    {"arenas:\n  a: {world: w}\n", "2:3: 'a' has no 'profile'", "add"},
    {"arenas:\n  a: {wrld: w, profile: mmc}\n", "2:7: unknown key 'wrld'", "did you mean 'world'?"},
    {WORLD "[]\n", "4:5: 'world' needs a world's name", "[a, b]"},
    {WORLD "~\n", "4:5: 'world' needs a world's name", "after the colon"},
    {WORLD "[[a]]\n", "4:5: 'world' needs a world's name", "[a, b]"},
    {WORLD "“sumo\n", "4:5: '“sumo' can never match", "remove the quote"},
    {WORLD "<world>\n", "4:5: '<world>' can never match", "without < and >"},
    {WORLD "a|b\n", "4:5: 'a|b' can never match", "commas separate"},
    {WORLD "lobby/\n", "4:5: 'lobby/' can never match", "remove the /"},
    {WORLD "'minecraft: overworld'\n", "4:5: 'minecraft: overworld' can never match", "minecraft:overworld"},
    {WORLD "\n      -a\n      -b\n", "4:5: '-a' starts with a dash", "a space after"},
    {WORLD "\n      New World\n      b\n", "4:5: 'New World b' is on several lines", "'- '"},
    {"arenas:\n  a: {world: v, lobby, profile: mmc}\n", "2:17: unknown key 'lobby'", "a list as [a, b]"},
    {PROFILE "    description: &c&lRed\n", "3:18: & starts an anchor", "colour code in quotes"},
    {PROFILE "    description: [WIP]\n", "3:5: 'description' needs plain text", "in quotes"},
    {PROFILE "    ping-compensation: -1\n", "3:5: 'ping-compensation' is '-1'", "off or on"},
    {PROFILE "    hit-delay: off\n", "3:5: 'hit-delay' is 'off', but it is not a switch", "or none"},
    {ARENA "    region: {from: [0, 0, 0]}\n", "5:5: 'region' has no 'to'", "[x, y, z]"},
    {ARENA "    region: {from: [0, 0], to: [1, 1, 1]}\n", "5:14: 'from' needs three numbers", "[x, y, z]"},
    {ARENA "    region: {from: [0,5, 0, 0], to: [1, 1, 1]}\n", "5:14: 'from' needs three numbers",
     "points for decimals"},
    {ARENA "    region: {from: {x: 0, z: 0}, to: [1, 1, 1]}\n", "5:14: 'from' has no 'y'", "add"},
    {ARENA "    region: {from: 0 0 0, min: 0 0 0, to: 1 1 1}\n", "5:27: 'from' and 'min' are the same", "remove"},
    {ARENA "    region: {from: [0, 0, 1e10], to: [1, 1, 1]}\n", "5:5: 'region' has 10000000000", "out of range"},
};

TABLE_TEST(each_fault_gets_one_message_with_its_place_and_remedy, faults) {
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
