# shellcheck shell=bash disable=SC2034,SC2154 # shares variables with run, http.sh and load.sh
# Starting servers on loopback, loading them with wrk, and stopping them.

all_cpus=$(awk '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)
server_cpu=${all_cpus%%[-,]*}
client_cpu=${all_cpus##*[-,]}

scratch=$(mktemp -d)
started=()
trap 'stop_started; rm -rf "$scratch"' EXIT

die() {
    echo "$0: $*" >&2
    exit 1
}

# usual_or_quick USUAL QUICK
usual_or_quick() {
    if [[ -z ${MAZE_BENCH_QUICK:-} ]]; then echo "$1"; else echo "$2"; fi
}

# calculate EXPRESSION
calculate() {
    awk "BEGIN { print ($1) }"
}

# verdict CONDITION
verdict() {
    calculate "($1) ? \"met\" : \"MISSED\""
}

stop_started() {
    local process
    for process in "${started[@]}"; do
        kill "$process" 2>/dev/null || true
        wait "$process" || true
    done
    started=()
}

# await_file FILE: until the process that was started last has written to it.
await_file() {
    local deadline=$((SECONDS + 10))
    until [[ -s $1 ]]; do
        if ! kill -0 "${started[-1]}" 2>/dev/null || ((SECONDS > deadline)); then
            die "a server did not start"
        fi
        sleep 0.05
    done
}

# start_mazed CPUS [OPTION]...: sets pid, url and port.
start_mazed() {
    local banner
    banner=$(mktemp -p "$scratch")
    taskset -c "$1" "$mazed" --host 127.0.0.1 --port 0 "${@:2}" >"$banner" &
    pid=$!
    started+=("$pid")
    await_file "$banner"
    url=$(grep -o 'http://.*/' "$banner")
    port=${url##*:}
    port=${port%/}
}

# start_nginx CPUS: serves 4 KB at /static.svg from one worker, and sets url.
start_nginx() {
    # nginx cannot pick a free port, so it takes over one that mazed picked.
    start_mazed "$1"
    kill "$pid"
    wait "$pid"
    unset 'started[-1]'

    head -c 4096 /dev/zero >"$scratch/static.svg"
    chmod a+rX "$scratch" "$scratch/static.svg"
    sed "s/PORT/$port/" "$here/nginx.conf" >"$scratch/nginx.conf"
    PATH=$PATH:/usr/sbin taskset -c "$1" nginx -p "$scratch" -c nginx.conf -e stderr &
    started+=($!)
    await_file "$scratch/nginx.pid"
}

# drive CPUS URL SECONDS [WRK_OPTION]... -- PATH...: asks for the paths in turn.
# Sets answers, rate (a second), p99_ms, refusals (statuses from 400 up), socket_errors, bytes_each.
drive() {
    local report
    report=$(taskset -c "$1" wrk "$2" -t 1 -d "$3" --timeout 30 -s "$here/paths.lua" "${@:4}")
    read -r answers rate p99_ms refusals socket_errors bytes_each <<<"${report##*$'\n'}"
}

# The same, where anything but success would make the figures meaningless.
drive_cleanly() {
    drive "$@"
    if ((answers == 0 || refusals > 0 || socket_errors > 0)); then
        die "${*: -1}: $answers answers, $refusals refusals, $socket_errors socket errors"
    fi
}
