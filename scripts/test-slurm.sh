#!/usr/bin/env bash
# Starts a Slurm cluster of one node on loopback, runs a study on it with one task cancelled, submits it again, and
# requires the results of a local run. It needs root and Debian's slurm-wlm and munge, and touches no installed setting.
set -euo pipefail
[ "$(id -u)" = 0 ] || { echo "Slurm's daemons need root" >&2; exit 3; }
"${TWINLUX:-$(dirname "$0")/../twinlux}" --version >/dev/null # builds, while there is still a network

# Where the kernel allows it, the cluster gets a loopback of its own, so that its ports are always free. Its second
# address is for the C library, which resolves no name on a machine that has only 127.0.0.1.
if [ "${1:-}" != --inside ] && unshare --net --uts true 2>/dev/null; then
    exec unshare --net --uts bash -c \
        'hostname localhost && ip link set lo up && ip address add 127.0.0.2/8 dev lo && exec "$0" --inside' "$0"
fi
getent ahostsv4 "$(hostname)" | grep -q '^127\.' || { echo "This machine's name is not on loopback" >&2; exit 3; }
. "$(dirname "$0")/study-checks.sh"

start_cluster() {
    export SLURM_CONF=$work/slurm.conf
    chmod 755 "$work"
    mkdir "$work/state" "$work/spool"
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=26817
SlurmdPort=26818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=render Nodes=node State=DOWN
END
    echo CgroupPlugin=cgroup/v1 >"$work/cgroup.conf"
    mungekey --create --keyfile="$work/munge.key"
    trap stop_cluster EXIT
    munged --foreground --force --key-file="$work/munge.key" --socket="$work/munge.socket" \
        --pid-file="$work/munged.pid" --seed-file="$work/munged.seed" >"$work/munged.log" 2>&1 &
    await "munge" test -S "$work/munge.socket"
    slurmctld -D >"$work/slurmctld.log" 2>&1 &
    slurmd -D -N node >"$work/slurmd.log" 2>&1 &
    await "the node" node_is_idle
}

stop_cluster() {
    timeout 5 scancel --me || true
    jobs -p | xargs --no-run-if-empty kill || true
    wait
}

await() {
    local end=$((SECONDS + 300))
    until "${@:2}"; do
        [ $SECONDS -lt $end ] || fail "gave up waiting for $1"
        [ -z "$(jobs -n | grep -v Running)" ] || fail "a daemon has ended"
        sleep 0.5
    done
}

node_is_idle() { [ "$(sinfo --noheader --format=%t 2>/dev/null)" = idle ]; }
queue_is_empty() { [ -z "$(squeue --noheader)" ]; }

# The partition is not the default one, so no job starts unless the option reaches sbatch in every round.
submit() {
    TWINLUX_CACHE=$work/shared-cache "$twinlux" run "$work/study.yaml" -o "$results" \
        --slurm --slurm-tasks 2 -- --partition=render
}

results="$work/it's 100% shared"
cat >"$work/study.yaml" <<END
scenes: [floor]
size: 24x16
seeds: 2
budget: {spp: 4}
warm-up: false
reference: {spp: 64, shard-spp: 4}
groups:
  direct: {vary: {direct: [mis, light]}}
  sampler: {set: {direct: bsdf}, ablate: [sampler]}
END
TWINLUX_CACHE=$work/local-cache "$twinlux" run "$work/study.yaml" -o "$work/local" >"$work/local.log" 2>&1 ||
    fail "the local run failed"

start_cluster
submit
scancel "$(squeue --noheader --format=%F --sort=i | head -1)_1"
scontrol update PartitionName=render State=UP
await "the jobs" queue_is_empty
grep -q "was cancelled" "$results"/.twinlux/slurm/*/round-1-merge.log || fail "the merge missed the cancelled task"
[ ! -e "$results/report.html" ] || fail "a report was written without its reference"

submit
await "the jobs" queue_is_empty
same_results "$work/local" "$results"
echo "After a cancelled task, Slurm's results equal the local run's."
stop_cluster
trap - EXIT
rm -rf "$work"
