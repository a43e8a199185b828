# shellcheck shell=bash disable=SC2154,SC2034 # variables are shared with harness.sh
# For container.sh on a machine with Docker.

image=mazed-check

set_up_image() {
    docker build --tag "$image" "$source_dir"
    container=$(docker create "$image")
    mkdir "$scratch/root"
    docker export "$container" | tar -x -C "$scratch/root"
    docker rm "$container"
}

image_config() {
    docker image inspect "$image" | jq '.[0].Config'
}

run_in_image() {
    docker run --rm --read-only "$image" "$@"
}

start_container() {
    container=$(docker run --detach --read-only --health-interval 1s --publish 127.0.0.1::8080 "$image")
    trap 'docker rm --force "$container"' EXIT
    url=http://$(docker port "$container" 8080)
    eventually get "$url/healthz"
}

is_healthy() {
    [[ $(docker inspect --format '{{.State.Health.Status}}' "$container") == healthy ]]
}

check_health() {
    eventually is_healthy
}

stop_container() {
    docker stop "$container"
    expect_equal "$(docker wait "$container") $(docker diff "$container")" "0 "
}
