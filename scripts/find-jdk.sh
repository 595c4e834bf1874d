# Sourced by the launchers and ./build. "find_jdk TOOL" points JAVA_HOME at a Java of version 25 or later that has the
# tool, java or javac, or exits with status 3.

find_jdk() {
    on_path=$(readlink -f "$(command -v "$1")" 2>/dev/null) || true
    for candidate in "${JAVA_HOME:-}" "${on_path%/bin/*}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
        "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${CONDA_PREFIX:-}"/lib/jvm \
        /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
        if [ -x "$candidate/bin/$1" ] && read_version "$candidate" && [ "$java_version" -ge 25 ]; then
            export JAVA_HOME="$candidate"
            return
        fi
    done
    cat >&2 <<'END'
twinlux needs JDK 25 and found none. Install one in any of these ways:
  sudo apt install openjdk-25-jdk           (Debian 13, Ubuntu 24.04 and later)
  conda install -c conda-forge openjdk=25
  sdk install java 25-tem                   (SDKMAN)
or unpack Temurin 25 from https://adoptium.net and set JAVA_HOME to its folder.
It need not be the default java.
END
    exit 3
}

# Sets java_version to the major version of the Java in a folder.
read_version() {
    [ -f "$1/release" ] && while IFS='=".-+' read -r key _ java_version _; do
        if [ "$key" = JAVA_VERSION ]; then return; fi
    done <"$1/release"
    return 1
}
