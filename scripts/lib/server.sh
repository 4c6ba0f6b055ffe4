# shellcheck shell=bash disable=SC2034 # The scripts read the variables.
# Shared by the scripts that start a real server.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

server_help="Runs that jar, which is Spigot 1.8.8, Paper 1.21.4 or Folia 1.21.4, in a temporary folder, on 127.0.0.1.
JAVA_HOME picks its Java. For Paper and Folia that must be a JDK, 21 or later.
A Paper or Folia download fetches the game from Mojang when it first runs.
--accept-eula accepts Minecraft's EULA (https://aka.ms/MinecraftEULA), without which no server starts."

refuse() {
    echo "$1" >&2
    exit 2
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
    need_packages build node
    need_debian_packages libasm-java
    need_node_modules
}
