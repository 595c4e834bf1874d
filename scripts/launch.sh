# Sourced by the checkout's launcher and the archive's. "launch ROOT JARS CACHE ARGUMENT..." becomes twinlux, with the
# jvm.options in ROOT and the jars in JARS. It may keep files under CACHE that make later starts quicker.
# shellcheck disable=SC2086 # options are several words

launch() {
    root=$1 jars=$2 cache=$3
    shift 3
    if [ -x "$root/runtime/bin/java" ]; then
        java_home=$root/runtime
    else
        find_jdk java
        java_home=$JAVA_HOME
    fi
    set -f
    options=$(grep -v '^#' "$root/jvm.options")
    main=Main
    aot=

    # In the C locale, or one that is not installed, Java cannot name a file with a letter outside ASCII.
    case $(locale charmap 2>/dev/null) in
        ANSI_X3.4-1968 | '') export LC_ALL=C.UTF-8 ;;
    esac

    # These end before the optimising compiler, or making a cache, could pay.
    case " ${1:--h} $* " in
        ' list '* | *' -h '* | *' --help '* | *' -V '* | *' --version '*) brief=yes ;;
        *) brief= ;;
    esac

    # Huge pages spare large scenes many address translations. Only Linux knows the option, and it warns if they are off.
    if grep -Eqs '\[(always|madvise)]' /sys/kernel/mm/transparent_hugepage/enabled; then
        options="$options -XX:+UseTransparentHugePages"
    fi

    # Launcher spares the warning about the Vector API through the insides of one version of the JDK.
    if grep -q '^JAVA_VERSION="25' "$java_home/release"; then
        options="$(echo "$options" | grep -v '^--add-modules') --add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
        main=Launcher
        if [ "${TWINLUX_AOT:-on}" != off ]; then find_aot_cache; fi
    fi

    if [ -n "$brief" ]; then options="$options -XX:TieredStopAtLevel=1"; fi
    exec "$java_home/bin/java" $options ${aot:+"-XX:AOTCache=$aot" -Xlog:aot*=off,cds*=off} ${TWINLUX_JAVA_OPTIONS:-} \
        -cp "$jars/*" "org.twinlux.experiments.cli.$main" "$@"
}

# Whoever makes the folder makes the cache; no start waits for another, and a failure is not tried again. The cache holds
# no machine code, so it suits any processor, and no profiles, so the JIT makes the same code with or without it.
find_aot_cache() {
    key=$({ echo "$java_home $jars $options" && cat "$java_home/release" && (set +f && LC_ALL=C TZ=UTC ls -ln "$jars"/*.jar); } | cksum)
    folder=$cache/${key%% *}
    if [ -z "$brief" ] && mkdir -p "$cache" 2>/dev/null && mkdir "$folder" 2>/dev/null; then
        if "$java_home/bin/java" $options "-XX:AOTCacheOutput=$folder/partial" -XX:TieredStopAtLevel=1 \
            -XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining -XX:-AOTAdapterCaching "-XX:ErrorFile=$folder/crash.log" \
            -cp "$jars/*" org.twinlux.experiments.cli.Rehearsal >"$folder/log" 2>&1 </dev/null; then
            mv "$folder/partial" "$folder/classes.aot" 2>/dev/null || true
        fi
    fi
    if [ -f "$folder/classes.aot" ]; then aot=$folder/classes.aot; fi
}
