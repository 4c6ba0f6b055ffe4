# shellcheck shell=bash disable=SC2154
# What releasing and its test fetch, from Debian and conda-forge. Source it after setup.sh, which sets $root.
# Nothing here changes the machine: it all goes into one folder, which several checkouts may share.

downloads=${NKB_DOWNLOADS:-$root/build/downloads}
zig_version=0.15.2

# Takes a folder's name, then arguments for `micromamba create`.
need_conda_environment() {
    local folder=$downloads/$1
    shift
    [[ ! -e $folder/complete ]] || return 0
    echo "Fetching $* from conda-forge" >&2
    mkdir -p "$downloads"
    rm -rf "$folder"
    quietly "$folder.log" micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
    touch "$folder/complete"
}

# One version only, since another makes other bytes.
need_zig() {
    [[ $(zig version 2>/dev/null) != "$zig_version" ]] || return 0
    if [[ ! -e $downloads/zig/complete ]] && ! command -v micromamba >/dev/null; then
        echo "This needs zig $zig_version on PATH, or micromamba to fetch it from conda-forge, and found neither." >&2
        echo "With conda: conda install --channel conda-forge zig=$zig_version" >&2
        exit 1
    fi
    need_conda_environment zig "zig=$zig_version"
    # Only zig: the environment's other programs must not hide the system's.
    mkdir -p "$downloads/zig/path"
    ln -sf ../bin/zig "$downloads/zig/path/zig"
    PATH=$downloads/zig/path:$PATH
}

# Takes "deb" or "deb-src", an architecture, and arguments for apt-get, which runs in the current folder. It asks the
# machine's own Debian mirrors, through lists of its own.
private_apt() {
    local type=$1 architecture=$2 state=$downloads/apt-$1-$2
    shift 2
    mkdir -p "$state/lists/partial" "$state/cache"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format "$type"' $(REPO_URI) $(RELEASE) main' 'Component: main' |
        grep -F /debian | sort -u >"$state/sources.list"
    local options=(-o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$state/lists" -o Dir::State::Status=/dev/null -o "Dir::Cache=$state/cache"
        -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture")
    quietly "$state/log" apt-get "${options[@]}" update
    quietly "$state/log" apt-get "${options[@]}" "$@"
}

# Takes a Debian source package, its upstream version and that archive's SHA-256. Unpacks it under sources/.
need_source() {
    local folder=$downloads/sources/$1 archive=$downloads/${1}_$2.orig.tar.gz
    mkdir -p "$downloads"
    if [[ ! -f $archive ]] && command -v apt-get >/dev/null; then
        echo "Fetching the source of $1 from Debian" >&2
        (cd "$downloads" && private_apt deb-src amd64 source --download-only "$1") || true
    fi
    if ! sha256sum --check --status <<<"$3  $archive" 2>/dev/null; then
        echo "This needs the source of $1 $2, as Debian 12 has it. Put it at $archive (SHA-256 $3)." >&2
        exit 1
    fi
    mkdir -p "$folder"
    tar --extract --no-same-owner --file "$archive" --directory "$folder" --strip-components 1
}

# Takes a folder's name, an architecture and Debian packages, and unpacks them there without installing them.
need_unpacked_packages() {
    local folder=$downloads/$1 architecture=$2 package link
    shift 2
    [[ ! -e $folder/complete ]] || return 0
    echo "Fetching $* for $architecture from Debian" >&2
    rm -rf "$folder"
    mkdir -p "$folder"
    (cd "$folder" && private_apt deb "$architecture" download "$@")
    for package in "$folder"/*.deb; do
        dpkg-deb --extract "$package" "$folder"
    done
    # An absolute link would lead out of the folder.
    find "$folder" -lname '/*' | while read -r link; do
        ln --symbolic --force --no-dereference --relative "$folder$(readlink "$link")" "$link"
    done
    touch "$folder/complete"
}
