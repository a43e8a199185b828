# shellcheck shell=bash disable=SC2154 # shares variables with servers.sh
# How a server with default settings holds up: latency, many connections, and memory.

small_path='/maze.svg?w=30&h=30'

costliest_paths=(
    '/maze.json?algo=aldous-broder&w=2048&h=2048'
    '/maze.json?algo=aldous-broder&w=1&h=10000'
    '/maze.svg?w=1000&h=1000&difficulty=hard'
    '/maze.png?shape=hex&w=240&h=240&heat=true'
    '/maze.pdf?w=30&h=30&count=500&solve=true'
)

# In the mix, each common path comes twenty times as often as each rare one.
common_paths=(
    "$small_path"
    '/maze.json?algo=wilson&w=12&solve=true&include=stats'
    '/maze.png?algo=sidewinder&seed=42'
    '/maze.txt?algo=prim&w=10&style=unicode'
    '/maze.tmj?algo=eller&w=8'
    '/maze.svg?shape=hex&mask=heart&w=12'
    '/maze.json?widht=30'
    /healthz
)
rare_paths=(
    '/maze.pdf?w=10&solve=true'
    '/maze.png?shape=circle&w=6'
    '/maze.png?w=0'
    '/maze.json?w=200&braid=50'
    '/maze.ndjson?w=10&count=20'
    /
    /metrics
    /missing
)

# report WHAT FIGURE [TARGET CONDITION]
report() {
    if (($# == 2)); then
        printf '%-60s %9s\n' "$1" "$2"
    else
        printf '%-60s %9s %9s  %s\n' "$1" "$2" "$3" "$(verdict "$4")"
    fi
}

resident_mb() {
    awk '/^VmRSS/ { printf "%.1f", $2 * 1024 / 1e6 }' "/proc/$pid/status"
}

# metric NAME
metric() {
    local socket
    exec {socket}<>"/dev/tcp/127.0.0.1/$port"
    printf 'GET /metrics HTTP/1.0\r\n\r\n' >&"$socket"
    awk -v name="$1" '$1 == name { print $2 }' <&"$socket"
}

# seconds_to_answer PATH
seconds_to_answer() {
    local socket status began=$EPOCHREALTIME
    exec {socket}<>"/dev/tcp/127.0.0.1/$port"
    printf 'GET %s HTTP/1.0\r\n\r\n' "$1" >&"$socket"
    read -r _ status _ <&"$socket"
    exec {socket}<&-
    [[ $status == 200 ]] || die "$1 got $status"
    printf '%.2f' "$(calculate "$EPOCHREALTIME - $began")"
}

measure_latency() {
    local seconds crowd queued
    seconds=$(usual_or_quick 5 1)
    start_mazed "$all_cpus"
    drive_cleanly "$all_cpus" "$url" "$seconds" -c 8 -- "$small_path"
    report "p99 of small requests alone, ms" "$p99_ms"

    # Enough to keep some waiting behind every worker. The server may turn a few of them away.
    drive "$all_cpus" "$url" $((seconds + 3)) -c $((3 * $(nproc))) -- "${costliest_paths[@]}" &
    crowd=$!
    sleep 1
    drive_cleanly "$all_cpus" "$url" "$seconds" -c 8 -- "$small_path"
    queued=$(metric mazed_queued_requests)
    wait "$crowd"
    ((queued > 0)) || die "the costly requests did not fill the pool"
    report "p99 of small requests while the costliest fill the pool, ms" "$p99_ms" 10 "$p99_ms < 10"
    stop_started
}

# The small requests are large enough to keep the server's cores busy by themselves.
measure_sharing() {
    local costly='/maze.json?size=1800&difficulty=hard&seed=1' alone shared
    start_mazed "$all_cpus"
    alone=$(seconds_to_answer "$costly")
    seconds_to_answer "$costly" >"$scratch/shared" &
    drive_cleanly "$all_cpus" "$url" "$(calculate "int(3 * $alone) + 1")" -c 8 -- '/maze.svg?size=100'
    wait $!
    shared=$(<"$scratch/shared")
    report "a costly request alone, s" "$alone"
    report "the same under a steady load of small ones, s" "$shared"
    report "p99 of those small requests, ms" "$p99_ms" 10 "$p99_ms < 10"
    stop_started
}

# Opens every connection before it asks on any. A subshell, so that they close with it.
measure_connections() (
    local wanted=10000 served=0 sockets=() socket status
    trap '' PIPE
    while ((${#sockets[@]} < wanted)) && exec {socket}<>"/dev/tcp/127.0.0.1/$port"; do
        sockets+=("$socket")
    done
    for socket in "${sockets[@]}"; do
        printf 'GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n' "$small_path" >&"$socket" || break
    done
    for socket in "${sockets[@]}"; do
        read -r -t 5 _ status _ <&"$socket" || break
        [[ $status != 200 ]] || served=$((served + 1))
    done
    report "connections open at once and answered" "$served" "$wanted" "$served == $wanted"
    report "memory with them open, MB" "$(resident_mb)"
)

# send_mix TOTAL: goes on until `sent` has reached it.
send_mix() {
    local mix=("${rare_paths[@]}") copy deadline=$((SECONDS + 180))
    for ((copy = 0; copy < 20; copy++)); do
        mix+=("${common_paths[@]}")
    done
    while ((sent < $1)); do
        ((SECONDS < deadline)) || die "only $sent mixed requests were answered in time"
        drive "$all_cpus" "$url" 1 -c 32 -- "${mix[@]}"
        ((socket_errors == 0)) || die "$socket_errors socket errors in the mixed requests"
        sent=$((sent + answers))
    done
    sleep 0.5 # workers give their memory back once they are idle
}

measure_memory() {
    local total sent=0 idle warm last growth
    total=$(usual_or_quick 1000000 50000)
    start_mazed "$all_cpus"
    idle=$(resident_mb)
    report "idle memory, MB" "$idle" 16 "$idle <= 16"
    send_mix $((total / 10))
    warm=$(resident_mb)
    report "memory after $sent mixed requests, MB" "$warm"
    sent=0
    send_mix "$total"
    last=$(resident_mb)
    growth=$(calculate "$last / $warm")
    report "memory after $sent more, MB" "$last"
    report "growth between the two" "$(printf '%.2fx' "$growth")" 1.10x "$growth <= 1.1"
    stop_started
}

bench_load() {
    ulimit -n "$(ulimit -H -n)"
    printf '\n%-60s %9s %9s\n' "" figure target
    measure_latency
    measure_sharing
    start_mazed "$all_cpus"
    measure_connections
    stop_started
    measure_memory
}
