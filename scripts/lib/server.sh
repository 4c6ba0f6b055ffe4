# shellcheck shell=bash disable=SC2034 # The scripts read the variables.
# Shared by the scripts that start a real server.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

server_help="Runs that jar in a temporary folder, on 127.0.0.1.
JAVA_HOME picks its Java. For Paper, Purpur and Folia that must be a JDK, as new as the server needs.
The bots need Node.js 22 or later. If yours is older and micromamba is installed, that gets one into build/.
A Paper or Folia download fetches the game from Mojang when it first runs.
--accept-eula accepts Minecraft's EULA (https://aka.ms/MinecraftEULA), without which no server starts."

refuse() {
    echo "$1" >&2
    exit 2
}

has_new_node() {
    command -v node >/dev/null && (($(node --print 'parseInt(process.versions.node)') >= 22))
}

# Takes the script's name. Puts a Node.js that can run the bots on the path, and installs their packages.
need_bots() {
    local node=$root/build/node
    has_new_node || PATH=$node/bin:$PATH
    if ! has_new_node; then
        command -v micromamba >/dev/null ||
            refuse "$1: the bots need Node.js 22 or later. Put one on the path, or install micromamba and run this again."
        echo "Installing Node.js 22 in build/node" >&2
        micromamba create --yes --quiet --prefix "$node" --channel conda-forge nodejs=22 >&2
        hash -r
    fi
    need_node_modules "$root/tests/e2e"
}

# Takes the server's jar. Installs what a run needs, and sets `server` to the Java to run and that jar.
prepare_server() {
    local script=scripts/${0##*/} java=java
    [[ -f $1 ]] || refuse "$script: no such file: $1"
    if [[ -n ${JAVA_HOME:-} ]]; then
        [[ -x $JAVA_HOME/bin/java ]] || refuse "$script: JAVA_HOME has no bin/java: $JAVA_HOME"
        java=$(realpath -- "$JAVA_HOME/bin/java")
    fi
    # The server's Java may be a bare Java 8 runtime, which could not build the plugin.
    unset JAVA_HOME
    server=("$java" "$(realpath -- "$1")")
    need_bots "$script"
    need_packages build
    need_debian_packages libasm-java
}
