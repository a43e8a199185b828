# shellcheck shell=bash disable=SC2154 # shares variables with servers.sh
# Requests a second. No request has a seed, so each answer is a new maze.

maze='algo=kruskal&w=31&h=29'

# The gain over release 1.0.0 to reach, the client, and the path. "new" is what that release lacks.
http_rows=(
    "-   program /healthz"
    "1.2 program /maze.svg?$maze"
    "1.2 program /maze.json?$maze"
    "1.5 picture /maze?$maze"
    "1.3 program /maze.svg?$maze&solve=true"
    "1.5 picture /maze.png?$maze"
    "1.5 picture /maze.png?$maze&solve=true"
    "1.5 picture /maze.png?$maze&heat=true"
    "2.5 program /maze.svg?$maze&shape=hex"
    "-   picture /maze.svg?$maze&shape=hex"
    "1.5 program /maze.svg?$maze&shape=triangle"
    "1.5 program /maze.svg?$maze&shape=circle"
    "12  picture /maze.png?$maze&shape=hex"
    "6   picture /maze.png?$maze&shape=triangle"
    "6   picture /maze.png?$maze&shape=circle"
    "3   page    /"
    "new program /maze.svg?$maze&look=rounded"
    "new program /maze.svg?$maze&look=corridor"
)

baseline=${MAZE_BENCH_BASELINE:-}
# Each sample takes a second, so these keep the section under two minutes.
rounds=${MAZE_BENCH_ROUNDS:-$(usual_or_quick "$([[ $baseline ]] && echo 2 || echo 4)" 1)}
declare -A best_rate bytes_of

# choose_headers CLIENT: sets headers to wrk's options for a program, or for Chrome's <img> or page.
choose_headers() {
    local accept destination mode
    headers=()
    case $1 in
    program) return ;;
    picture)
        accept='image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8'
        destination=image mode=no-cors
        ;;
    page)
        accept='text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8'
        destination=document mode=navigate
        ;;
    esac
    headers=(
        -H 'User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/131.0.0.0 Safari/537.36'
        -H "Accept: $accept"
        -H 'Accept-Encoding: gzip, deflate, br, zstd'
        -H 'Accept-Language: en-US,en;q=0.9'
        -H 'Connection: keep-alive'
        -H "Sec-Fetch-Dest: $destination"
        -H "Sec-Fetch-Mode: $mode"
        -H 'Sec-Fetch-Site: cross-site'
    )
}

# sample_rate NAME CPUS URL [WRK_OPTION]... -- PATH: keeps the best in best_rate[NAME].
sample_rate() {
    drive_cleanly "$2" "$3" 1 "${@:4}"
    bytes_of[$1]=$bytes_each
    if ((rate > ${best_rate[$1]:-0})); then
        best_rate[$1]=$rate
    fi
}

sample_rows() {
    local nginx_url baseline_url round row target client path headers
    start_nginx "$server_cpu"
    nginx_url=$url
    if [[ $baseline ]]; then
        mazed=$baseline start_mazed "$server_cpu" --threads 1
        baseline_url=$url
    fi
    start_mazed "$server_cpu" --threads 1
    for ((round = 0; round < rounds; round++)); do
        sample_rate nginx "$client_cpu" "$nginx_url" -c 32 -- /static.svg
        sample_rate reopening "$client_cpu" "$nginx_url" -c 32 -- /reopened.svg
        for row in "${http_rows[@]}"; do
            read -r target client path <<<"$row"
            choose_headers "$client"
            sample_rate "$row" "$client_cpu" "$url" -c 32 "${headers[@]}" -- "$path"
            if [[ $baseline && $target != new ]]; then
                sample_rate "baseline $row" "$client_cpu" "$baseline_url" -c 32 "${headers[@]}" \
                    -- "$path"
            fi
        done
    done
    stop_started
}

# print_rate NAME LABEL CLIENT: leaves the line open.
print_rate() {
    printf '%-34s %-8s %9d %7d %7.3fx' "$2" "$3" "${best_rate[$1]}" "${bytes_of[$1]}" \
        "$(calculate "${best_rate[$1]} / ${best_rate[nginx]}")"
}

# print_gain ROW TARGET
print_gain() {
    local gain
    gain=$(calculate "${best_rate[$1]} / ${best_rate[baseline $1]}")
    printf ' %9d %7d %6.2fx' "${best_rate[baseline $1]}" "${bytes_of[baseline $1]}" "$gain"
    [[ $2 == - ]] || printf ' %6.1fx  %s' "$2" "$(verdict "$gain >= $2")"
}

compare_with_nginx() {
    local row target client path
    sample_rows
    printf '\nOne core for the server, another for wrk with 32 connections. M is %s.\n' "$maze"
    printf 'A picture and a page are asked for as Chrome does, so with gzip. Bytes count the headers.\n'
    printf '%-34s %-8s %9s %7s %8s' request client "a second" bytes /nginx
    [[ -z $baseline ]] || printf ' %9s %7s %7s %7s' baseline bytes gain "target over 1.0.0"
    printf '\n%s\n' "$(print_rate nginx "nginx, a static file of 4 KB" program)"
    printf '%s\n' "$(print_rate reopening "the same without open_file_cache" program)"
    for row in "${http_rows[@]}"; do
        read -r target client path <<<"$row"
        print_rate "$row" "${path/"$maze"/M}" "$client"
        [[ -z $baseline || $target == new ]] || print_gain "$row" "$target"
        echo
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
