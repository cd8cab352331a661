# shellcheck shell=sh
# Installs what scripts/play and scripts/test lack. They set $root, then source this file.
# Nothing here reads standard input or writes to standard output: both belong to the game.

venv=${root:?}/.venv

say() { printf '%s\n' "$*" >&2; }
is_root() { [ "$(id -u)" = 0 ]; }
is_debian() { [ -f /etc/debian_version ] && command -v apt-get >/dev/null; }
has_terminal() { (: </dev/tty) 2>/dev/null; }

agrees() {
    printf '%s Yes or no? ' "$1" >/dev/tty
    read -r answer </dev/tty || return 1
    case $answer in [Yy]*) return 0 ;; *) return 1 ;; esac
}

as_root() {
    if is_root; then "$@"; else sudo "$@"; fi </dev/null >&2
}

# need_packages NAME...: installs the Debian packages that are missing, and fails if it cannot.
need_packages() {
    if ! is_debian; then
        # There is no telling what is missing here, so this is said only when setting up.
        [ -d "$venv" ] || say "Install these yourself if your system lacks them. Their Debian names are: $*."
        return 0
    fi
    missing=
    for package; do
        status=$(dpkg-query --show --showformat '${db:Status-Status} ' "$package" 2>/dev/null) || status=
        case " $status" in *" installed "*) ;; *) missing="$missing $package" ;; esac
    done
    [ -n "$missing" ] || return 0
    if is_root || { command -v sudo >/dev/null && has_terminal && agrees "Install$missing, using sudo?"; }; then
        say "Installing$missing."
        # One unreachable source fails the update, yet the packages may come from another.
        as_root apt-get update -qq || true
        # Without --no-remove, installing PulseAudio could take away a desktop's own sound server.
        # shellcheck disable=SC2086 # one word for each package
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-remove --no-install-recommends -o Dpkg::Use-Pty=0 $missing && return 0
    fi
    say "Some packages are missing. As root, run: apt-get install$missing"
    return 1
}

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11; do
        "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' </dev/null 2>/dev/null &&
            return 0
    done
    return 1
}

make_venv() {
    find_python || { is_debian && need_packages python3 python3-venv && find_python; } || {
        say "Voice Battleship needs Python 3.11 or newer, with its venv module. Install that, then try again."
        return 1
    }
    "$python" -m venv --clear "$venv" </dev/null >&2
}

# What an installation was made from. When it changes, the installation is out of date.
recipe() { printf '%s\n' "$root" && cat "$root/pyproject.toml"; }

# with_or_without_onnxruntime INSTALL: calls that function with the checkout, and leaves its output in $log.
# pip's markers cannot tell every system that onnxruntime is not built for, such as one with an old glibc.
# So if it is what failed, the function is called again, with a copy that does not ask for it.
with_or_without_onnxruntime() {
    log=$("$1" "$root" </dev/null 2>&1) && return 0
    case $log in *"found for onnxruntime"*) ;; *) return 1 ;; esac
    say "This system has no onnxruntime, so the game will lack the natural voices and the sentence reader."
    copy=$(mktemp -d) && mkdir "$copy/models" || return 1
    cp -R "$root/voice_battleship" "$root/grammars" "$root/README.md" "$root/LICENSE" "$copy"
    cp "$root"/models/*.toml "$copy/models"
    grep -v '"onnxruntime[<=>]' "$root/pyproject.toml" >"$copy/pyproject.toml"
    log=$("$1" "$copy" </dev/null 2>&1) && installed=0 || installed=1
    rm -rf "$copy"
    return "$installed"
}

# On an old system the newest numpy has no wheel, and pip would try to compile it.
pip_install() {
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --use-pep517 --prefer-binary "$@"
}

# Whichever folder lists the dependencies, the game itself runs from the checkout.
into_venv() {
    pip_install --editable "$1$extra" && { [ "$1" = "$root" ] || pip_install --no-deps --editable "$root"; }
}

# need_venv [EXTRA]: installs the game into .venv, with that group of optional dependencies.
need_venv() {
    stamp=$venv/recipe${1:+-$1}
    [ -x "$venv/bin/python" ] && recipe | cmp -s - "$stamp" && return 0
    # With no terminal to ask on we go ahead, since this changes nothing but the checkout's .venv.
    if ! is_root && has_terminal && ! agrees "Install the game's Python packages into .venv?"; then
        say "Nothing can run without them."
        return 1
    fi
    say "Installing the game's Python packages. This can take a few minutes."
    "$venv/bin/python" -m pip --version </dev/null >/dev/null 2>&1 || make_venv || return 1
    extra=${1:+[$1]}
    with_or_without_onnxruntime into_venv || {
        say "$log"
        say "The Python packages could not be installed. Check the connection, then try again."
        return 1
    }
    recipe | tee "$venv/recipe" >"$stamp"
}
