# shellcheck shell=bash
# Shared by the scripts: installs what is missing and builds the product. Progress goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

need_debian_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "That needs root. Run as root: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

# Takes the names of groups: build, node, fuzz, limits, test.
need_packages() {
    local group packages=()
    for group in "$@"; do
        case $group in
        build)
            packages+=(gcc libc6-dev make ninja-build cmake libyaml-dev libutf8proc-dev default-jdk-headless)
            ;;
        node)
            # A Node.js from elsewhere will do, and Debian's npm would conflict with it.
            command -v npm >/dev/null || packages+=(nodejs npm ca-certificates)
            ;;
        fuzz)
            packages+=(clang libclang-rt-dev)
            ;;
        limits)
            packages+=(time)
            ;;
        test)
            packages+=(git check pkgconf junit5 libnetty-java libasm-java locales clang)
            packages+=(clang-format clang-tidy checkstyle shellcheck unzip)
            packages+=(maven libmaven-{compiler,install,jar,resources}-plugin-java libbuild-helper-maven-plugin-java)
            packages+=(libsurefire-java)
            if [[ $(uname -m) == x86_64 ]]; then
                packages+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
            fi
            ;;
        esac
    done
    need_debian_packages "${packages[@]}"
}

# Takes the folder of a package.json, or uses the project's.
# shellcheck disable=SC2120
need_node_modules() {
    local folder=${1:-$root}
    if [[ ! $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then
        (cd "$folder" && npm ci --no-audit --no-fund --ignore-scripts >&2)
    fi
}

# Takes a log file and a command. Shows the output only of a command that fails.
quietly() {
    local log=$1
    shift
    if ! "$@" >"$log" 2>&1; then
        cat "$log" >&2
        exit 1
    fi
}

# Takes a build folder, then options for CMake.
configure_in() {
    local generator=()
    if [[ ! -e $1/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    mkdir -p "$1"
    quietly "$1/configure.log" cmake -S "$root" -B "$@" "${generator[@]}"
}

# As configure_in, with ASan, UBSan and the fuzzers.
configure_sanitized() {
    # CMake forgets every option when the compiler changes.
    grep --quiet --no-messages '^CMAKE_C_COMPILER:.*clang' "$1/CMakeCache.txt" || rm -rf "$1"
    configure_in "$@" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O1 -DNKB_SANITIZE=ON \
        -DNKB_FUZZ=ON
}

# build/ is the product with its tests. build/sanitized reuses its Java, and tells clang-tidy how each file compiles.
configure_tests() {
    need_packages build node fuzz limits test
    need_node_modules
    configure_in "$root/build" -DNKB_TESTS=ON
    configure_sanitized "$root/build/sanitized" -DNKB_TESTS=ON -DNKB_HOST_BUILD="$root/build"
}

# Takes a configured build folder, then targets.
build_targets() {
    local folder=$1
    shift
    echo "Building in ${folder#"$root"/}" >&2
    quietly "$folder/build.log" cmake --build "$folder" --parallel "$cores" --target "$@"
}

# A hash of everything that goes into the release jar.
release_sources_hash() {
    (
        cd "$root" || exit
        find CMakeLists.txt cmake config native java-shim/{CMakeLists.txt,*declarations,resources,src,tools} \
            bench/{CMakeLists.txt,native,scenes} scripts/release scripts/lib -type f -print0 |
            LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum
    )
}

# Builds nkb and the jar in build/, and any other targets that it is given.
# build/NativeKB.jar is the jar of scripts/release for as long as that is up to date, and else this machine's alone.
# shellcheck disable=SC2120
build_product() {
    local release=$root/build/release
    if [[ -f $release/NativeKB.jar && $(release_sources_hash) != "$(cat "$release/sources.sha256")" ]]; then
        echo "The sources have changed since scripts/release: build/NativeKB.jar is now for this machine only." >&2
        rm -f "$release/NativeKB.jar" "$root/build/NativeKB.jar"
    fi
    configure_in "$root/build"
    build_targets "$root/build" nkb plugin_jar "$@"
    if [[ -f $release/NativeKB.jar ]]; then
        echo "build/NativeKB.jar is the release jar, for every platform." >&2
        cp "$release/NativeKB.jar" "$root/build/NativeKB.jar"
    fi
}
