# Sourced by the checkout's launcher and the archive's. "launch ROOT JARS CACHE ARGUMENT..." becomes twinlux, with the
# jvm.options in ROOT and the jars in JARS. It may keep files under CACHE that make later starts quicker.
# Every process started here adds to every command's time, so the shell does what it can by itself.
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
    main=Main modules='' options='' aot='' overlay=''
    while IFS= read -r line; do
        case $line in
            '#'*) ;;
            --add-modules*) modules=$line ;;
            *) options="$options $line" ;;
        esac
    done <"$root/jvm.options"

    # In the C locale, or one that is not installed, Java cannot name a file with a letter outside ASCII.
    case $(locale charmap 2>/dev/null) in
        ANSI_X3.4-1968 | '') export LC_ALL=C.UTF-8 ;;
    esac

    # Huge pages spare large scenes many address translations. Only Linux knows the option, and it warns if they are off.
    { read -r pages </sys/kernel/mm/transparent_hugepage/enabled; } 2>/dev/null || pages=
    case $pages in
        *'[always]'* | *'[madvise]'*) pages=-XX:+UseTransparentHugePages ;;
        *) pages= ;;
    esac

    # Launcher spares the warning about the Vector API through the insides of one version of the JDK.
    if read_version "$java_home" && [ "$java_version" = 25 ]; then
        modules=--add-exports=java.base/jdk.internal.module=ALL-UNNAMED
        main=Launcher
        if [ "${TWINLUX_AOT:-on}" != off ]; then find_aot_cache; fi
    fi

    # These end before the optimising compiler, or clearing a huge page, could pay.
    case " ${1:--h} $* " in
        ' list '* | *' -h '* | *' --help '* | *' -V '* | *' --version '*) options="$options -XX:TieredStopAtLevel=1" ;;
        *) options="$options $pages" ;;
    esac
    if [ -t 2 ]; then options="$options -Dtwinlux.terminal=true"; fi
    # The cache is mapped where it was made, which spares changing every pointer in it.
    if [ -n "$aot" ]; then options="$options -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"; fi
    exec "$java_home/bin/java" $modules $options ${aot:+"-XX:AOTCache=$aot" -Xlog:aot*=off,cds*=off} \
        ${TWINLUX_JAVA_OPTIONS:-} -cp "$overlay$jars/*" "org.twinlux.experiments.cli.$main" "$@"
}

# Whoever makes the folder makes the cache; no start waits for another, and a failure is not tried again. The cache holds
# no machine code, so it suits any processor, and no profiles, so the JIT makes the same code with or without it.
find_aot_cache() {
    key=$({ echo "$java_home $jars $options" && set +f && LC_ALL=C TZ=UTC ls -lnL "$java_home/lib/modules" "$jars"/*.jar; } | cksum)
    folder=$cache/${key%% *}
    if [ ! -d "$folder" ] && mkdir -p "$cache" 2>/dev/null && mkdir "$folder" 2>/dev/null; then
        if [ -t 2 ]; then echo "Preparing twinlux for quick starts..." >&2; fi
        make_aot_cache >"$folder/log" 2>&1 </dev/null || true
    fi
    if [ -f "$folder/classes.aot" ]; then aot=$folder/classes.aot overlay=$folder/overlay.jar:; fi
}

make_aot_cache() {
    set -- "$java_home/bin/java" $modules $options -XX:TieredStopAtLevel=1 "-XX:ErrorFile=$folder/crash.log"
    "$@" -cp "$jars/*" org.twinlux.experiments.cli.Overlay "$folder/overlay.jar" &&
        "$@" "-XX:AOTCacheOutput=$folder/partial" -XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining \
            -XX:-AOTAdapterCaching -cp "$folder/overlay.jar:$jars/*" org.twinlux.experiments.cli.Rehearsal "$folder" &&
        mv "$folder/partial" "$folder/classes.aot"
}
