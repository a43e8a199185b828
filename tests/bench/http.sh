# shellcheck shell=bash disable=SC2154 # shares variables with servers.sh
# Requests a second. No request has a seed, so each answer is a new maze.

# The share of nginx's rate to reach, the encoding, and the path.
http_targets=(
    "0.5  identity /maze.svg?algo=kruskal&w=30&h=30"
    "0.5  identity /maze.json?algo=kruskal&w=30&h=30"
    "0.7  identity /maze.svg?algo=sidewinder&w=30&h=30"
    "0.7  identity /maze.json?algo=sidewinder&w=30&h=30"
    "0.33 identity /maze.png?algo=kruskal&w=30&h=30"
    "0.33 gzip     /maze.svg?algo=kruskal&w=30&h=30"
)

rounds=$(usual_or_quick 4 1)
declare -A best_rate

# sample_rate NAME CPUS URL [WRK_OPTION]... -- PATH: keeps the best in best_rate[NAME].
sample_rate() {
    drive_cleanly "$2" "$3" 1 "${@:4}"
    if ((rate > ${best_rate[$1]:-0})); then
        best_rate[$1]=$rate
    fi
}

compare_with_nginx() {
    local nginx_url round row target encoding path share
    start_nginx "$server_cpu"
    nginx_url=$url
    start_mazed "$server_cpu" --threads 1
    for ((round = 0; round < rounds; round++)); do
        sample_rate nginx "$client_cpu" "$nginx_url" -c 32 -- /static.svg
        sample_rate reopening "$client_cpu" "$nginx_url" -c 32 -- /reopened.svg
        for row in "${http_targets[@]}"; do
            read -r target encoding path <<<"$row"
            sample_rate "$row" "$client_cpu" "$url" -c 32 -H "Accept-Encoding: $encoding" -- "$path"
        done
    done
    stop_started

    printf '\nOne core for the server, another for wrk with 32 connections\n'
    printf '%-38s %-9s %9s %7s %7s\n' request encoding "a second" /nginx target
    printf '%-38s %-9s %9d\n' "nginx, a static file of 4 KB" identity "${best_rate[nginx]}"
    printf '%-38s %-9s %9d %6.2fx\n' "the same without open_file_cache" identity \
        "${best_rate[reopening]}" "$(calculate "${best_rate[reopening]} / ${best_rate[nginx]}")"
    for row in "${http_targets[@]}"; do
        read -r target encoding path <<<"$row"
        share=$(calculate "${best_rate[$row]} / ${best_rate[nginx]}")
        printf '%-38s %-9s %9d %6.2fx %6.2fx  %s\n' "$path" "$encoding" "${best_rate[$row]}" \
            "$share" "$target" "$(verdict "$share >= $target")"
    done
}

compare_threads() {
    # Slow to generate and small to send, so that wrk takes little of the two cores.
    local path='/maze.json?algo=aldous-broder&w=200&h=200' target=1.7 one_url round gain
    start_mazed "$server_cpu" --threads 1
    one_url=$url
    start_mazed "$server_cpu,$client_cpu" --threads 2
    for ((round = 0; round < rounds; round++)); do
        sample_rate one "$client_cpu" "$one_url" -c 8 -- "$path"
        sample_rate two "$all_cpus" "$url" -c 8 -- "$path"
    done

    gain=$(calculate "${best_rate[two]} / ${best_rate[one]}")
    printf '\nRequests a second where generation dominates: %s\n' "$path"
    printf '%10s %12s %7s %7s\n' "one thread" "two threads" ratio target
    printf '%10d %12d %6.2fx %6.2fx  %s\n' "${best_rate[one]}" "${best_rate[two]}" "$gain" \
        "$target" "$(verdict "$gain >= $target")"
}

bench_http() {
    [[ $server_cpu != "$client_cpu" ]] || die "the http section needs two cores"
    compare_with_nginx
    compare_threads
}
