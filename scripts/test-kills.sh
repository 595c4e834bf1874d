#!/usr/bin/env bash
# Kills a study at random moments and runs the same command again, until it has been killed KILLS times (default 20).
# No finished run or shard may be lost or made twice, and the results must equal those of a run that was left alone.
set -euo pipefail -o monitor
. "$(dirname "$0")/study-checks.sh"
kills=${1:-20}

cat >"$work/study.yaml" <<END
scenes: [room, svgf-slide]
size: 6x4
seeds: 3
warm-up: false
reference: {max-spp: 384}
frames: {scored: [31..last], kept: last}
groups:
  still: {scenes: room, vary: {direct: [mis, light]}, budget: {spp: 32}}
  moving: {scenes: svgf-slide, method: realtime, budget: {frames: 34}}
END

# Starts the study into a folder, and returns once it has loaded.
start() {
    : >"$work/log"
    TWINLUX_CACHE=$1-cache "$twinlux" run "$work/study.yaml" -o "$1" --checkpoint 10ms >"$work/log" 2>&1 &
    until grep -q '^Scene' "$work/log" || ! kill -0 $! 2>/dev/null; do sleep 0.1; done
}

milliseconds() { echo $(($(date +%s%N) / 1000000)); }

start "$work/alone"
began=$(milliseconds)
wait $! || fail "the study fails even if it is left alone"
window=$((($(milliseconds) - began) / 5))

# A study that ends before it is killed is checked, and the next begins from nothing.
killed=0
for ((round = 1; killed < kills; round++)); do
    folder=$work/round-$round
    status=killed
    while [ $status != 0 ]; do
        start "$folder"
        if [ $killed -lt "$kills" ]; then
            sleep "$((RANDOM * window / 32768))e-3"
            kill -"$([ $((killed % 5)) = 4 ] && echo INT || echo KILL)" $! 2>/dev/null || true
        fi
        wait $! 2>/dev/null && status=0 || status=$?
        case $status in
            130 | 137) killed=$((killed + 1)) ;;
            0) ;;
            *) fail "a run ended with status $status" ;;
        esac
        # A file that is written again has a new time.
        touch "$folder-before"
        find "$folder/.twinlux/cells" "$folder-cache" \( -name '*.json' -o -name '*.pfm' \) -printf '%p %T@\n' \
            2>/dev/null | sort >"$folder-after" || true
        [ -z "$(comm -23 "$folder-before" "$folder-after")" ] || fail "finished work was lost or done again"
        mv "$folder-after" "$folder-before"
        echo "status $status, with $(wc -l <"$folder-before") runs and shards finished"
    done
    same_results "$work/alone" "$folder"
done
echo "$killed kills lost nothing."
rm -rf "$work"
