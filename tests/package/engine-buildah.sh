# shellcheck shell=bash disable=SC2154,SC2034 # variables are shared with harness.sh
# For container.sh on a machine with neither a container engine nor an image registry.

# The store is private, so that the base made here never stands in for the real one elsewhere.
buildah() {
    command buildah --storage-driver vfs --root "$scratch/store" --runroot "$scratch/run" "$@"
}

make_base_image() {
    local base
    base=$(buildah from scratch)
    mmdebstrap --variant=minbase bookworm "$(buildah mount "$base")"
    buildah commit --rm "$base" "$(sed -n 's/^FROM \(debian:[^ ]*\).*/\1/p' "$source_dir/Dockerfile")"
}

set_up_image() {
    make_base_image
    buildah bud --isolation chroot --pull-never --format docker --tag mazed "$source_dir"
    buildah from --pull-never --name mazed mazed
    cp -a "$(buildah mount mazed)" "$scratch/root"
}

image_config() {
    buildah inspect --type image mazed | jq .Docker.config
}

# config_list JQ_FILTER: into the array `list`.
config_list() {
    mapfile -t list < <(image_config | jq -r "$1")
}

run_in_image() {
    config_list '.Entrypoint[]'
    buildah run --isolation chroot --network host mazed -- "${list[@]}" "$@"
}

list_files() {
    find "$scratch/root" -printf '%p %s %T@\n'
}

# Under chroot isolation buildah gives no PID namespace, so unshare starts the service instead.
start_container() {
    local user environment
    list_files >files-before
    user=$(image_config | jq -r .User)
    config_list '.Env[]'
    environment=("${list[@]}")
    config_list '.Entrypoint[]'
    start_server env -i "${environment[@]}" PORT=0 "$(command -v unshare)" --pid --kill-child \
        --root "$scratch/root" --setuid "${user%:*}" --setgid "${user#*:}" "${list[@]}"
    trap 'kill -KILL "$pid" 2>/dev/null || true' EXIT # unshare ignores SIGTERM
    service_pid=$(pgrep --parent "$pid")
    grep -E $'^NSpid:.*\t1$' "/proc/$service_pid/status"
    url=http://127.0.0.2:$port # which a service bound to 127.0.0.1 alone would refuse
}

check_health() {
    config_list '.Healthcheck.Test[1:][]'
    buildah run --isolation chroot --network host --env "PORT=$port" mazed -- "${list[@]}"
}

stop_container() {
    kill -TERM "$service_pid"
    wait "$pid"
    trap - EXIT
    list_files | diff files-before -
}
