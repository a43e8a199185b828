# shellcheck shell=bash
# Installs system packages from lists that hold one Debian name a line.

test_packages=(.ci/packages-build.txt tests/*/packages.txt)
# shellcheck disable=SC2034 # used by check.sh
check_packages=("${test_packages[@]}" .ci/packages-check.txt tests/*/packages-slow.txt)

is_installed() {
    case $1 in
    # Node often comes from elsewhere, in a package that conflicts with Debian's npm.
    nodejs) command -v node >/dev/null ;;
    npm) command -v npm >/dev/null ;;
    *) [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]] ;;
    esac
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@"
}

# install_packages LIST...
install_packages() {
    local wanted missing=() package
    mapfile -t wanted < <(grep -h '^[a-z]' "$@" | sort -u)
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing with apt-get: ${missing[*]}" >&2
        apt_get update || echo "Some package sources failed; trying with the others." >&2
        apt_get install --no-install-recommends "${missing[@]}"
    fi
}
