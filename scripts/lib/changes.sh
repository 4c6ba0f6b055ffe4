# shellcheck shell=bash
# What scripts/test --quick does about a change.

# Prints the files that are not committed yet, or if there are none, those of the last commit. Deleted ones too.
changed_files() {
    {
        git diff --name-only --no-renames HEAD
        git ls-files --others --exclude-standard
    } | grep . || git show --name-only --no-renames --format= --first-parent HEAD
}

# Takes a file, and prints a regular expression for the names of its tests. Nothing, if it needs only the linters.
tests_for() {
    local java='shim/.*|modern'
    # All of tests/native but fit_test, which takes longer than the others together.
    local c='native/([^f]|f[^i]).*|cli|structure'
    case $1 in
    *.md) echo docs ;;
    tests/native/*_test.c) echo "native/$(basename "$1" .c)" ;;
    native/*fit* | tests/native/fit*) echo "native/(fit|tune)_test|cli|structure" ;;
    native/jni/* | java-shim/src/* | java-shim/*declarations/* | java-shim/resources/*) echo "$java" ;;
    tests/shim/* | tests/other-plugins/*) echo "$java" ;;
    examples/*.java) echo 'shim/plugin|maven' ;;
    examples/* | java-shim/pom.xml | java-shim/api/* | java-shim/tools/*) echo maven ;;
    native/* | tests/native/* | tests/data/* | bench/native/* | bench/scenes/* | config/*) echo "$c" ;;
    *CMakeLists.txt | cmake/*) echo "$c" ;;
    tests/*/*) cut -d / -f 2 <<<"$1" ;;
    esac
}

# Takes a test's name, and prints the targets that it needs.
targets_for() {
    case $1 in
    native/*) echo native_tests ;;
    shim/* | modern) echo nkb plugin_jar modern_tests_classes german_locale ;;
    maven) echo nkb plugin_jar modern_tests_classes api_artifact ;;
    threads) echo reload_race ;;
    install) echo nkb nkb_library ;;
    cli | limits | structure) echo nkb ;;
    *) echo nkb plugin_jar ;;
    esac
}
