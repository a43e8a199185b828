#!/usr/bin/env bash
# Two replicas behind a real nginx that runs docs/deploy/nginx.conf.
source "$(dirname "$0")/harness.sh"
use_build "$1"
PATH=$PATH:/usr/sbin

# start_replica NUMBER PORT
start_replica() {
    start_server "$mazed" --port "$2"
    pids[$1]=$pid
    ports[$1]=$port
}

# Only addresses and the place for temporary files differ from the published file.
start_fleet() {
    start_replica 1 0
    start_replica 2 0
    start_server "$mazed" --port 0 # nginx cannot pick a free port itself
    stop "$pid"
    front=$url/mazes
    sed -e "s|/tmp/|$PWD/|" -e "s|listen 8080|listen 127.0.0.1:$port|" \
        -e "s|mazed-1:8080|127.0.0.1:${ports[1]}|" -e "s|mazed-2:8080|127.0.0.1:${ports[2]}|" \
        "$source_dir/docs/deploy/nginx.conf" >nginx.conf
    chmod a+x "$scratch" . # under root, nginx's workers become another user
    nginx -e stderr -c "$PWD/nginx.conf" -g 'daemon off;' 2>nginx.log &
    eventually get "$front/healthz" || fail "$(<nginx.log)"
}

# cache_status PATH [CURL_OPTION]...: leaves the body in the file `body`.
cache_status() {
    get --output body --dump-header - "$front/$1" "${@:2}" | tr -d '\r' | sed -n 's/^X-Cache: //p'
}

has_served_mazes() {
    local metrics
    metrics=$(get "http://127.0.0.1:$1/metrics") && [[ $metrics =~ format=\"svg\"[^$'\n']*\ [1-9][0-9]{2} ]]
}

test_replicas_and_the_front_give_identical_bytes() {
    start_fleet
    expect_whole_service "http://127.0.0.1:${ports[1]}" "$mazed"
    expect_whole_service "http://127.0.0.1:${ports[2]}" "$mazed"
    expect_whole_service "$front" "$mazed"
}

test_links_stay_under_the_prefix() {
    start_fleet
    get --location "$front/maze.json/?seed=1" >maze
    get "$front/$(jq -r .url maze)" | cmp - maze
    expect_match "$(get --location "$front")" '<html'
    expect_exit 22 get "$front/metrics"
}

test_seeded_answers_outlive_the_replicas() {
    start_fleet
    expect_equal "$(cache_status 'maze.svg?seed=1')" MISS
    mv body first
    stop "${pids[1]}"
    stop "${pids[2]}"
    expect_equal "$(cache_status 'maze.svg?seed=1')" HIT
    cmp body first
}

test_fresh_and_negotiated_answers_are_not_cached() {
    start_fleet
    get "$front/maze.json" >first
    expect_equal "$(cache_status maze.json)" MISS
    cache_status 'maze.json?every=week' >/dev/null
    expect_equal "$(cache_status 'maze.json?every=week')" MISS
    expect_exit 1 cmp body first
    get --header 'Accept: image/png' "$front/maze?seed=1" >first
    expect_equal "$(cache_status 'maze?seed=1')" MISS
    expect_equal "$(jq -r .seed body)" 1
}

test_cache_keeps_encodings_apart() {
    start_fleet
    get --header 'Accept-Encoding: gzip' "$front/maze.svg?seed=1" | gunzip >unzipped
    get "$front/maze.svg?seed=1" | cmp - unzipped
}

test_rolling_restart_loses_no_request() {
    local load replica
    start_fleet
    wrk --threads 1 --connections 16 --duration 120s --timeout 30s "$front/maze.svg" >report &
    load=$!
    for replica in 1 2 1 2 1 2; do
        eventually has_served_mazes "${ports[replica]}"
        stop "${pids[replica]}"
        start_replica "$replica" "${ports[replica]}"
    done
    eventually has_served_mazes "${ports[2]}"
    kill -INT "$load"
    wait "$load"
    cat report
    grep -E '[0-9]{3} requests in' report
    expect_exit 1 grep -E 'Non-2xx|Socket errors' report
}

run_tests
