# Shared by the scripts that test studies from outside. TWINLUX names another launcher.
twinlux=${TWINLUX:-$(dirname "$(readlink -f "$0")")/../twinlux}
work=$(mktemp -d)

# These runs are short, so the optimising compiler would cost more than it saves.
export TWINLUX_JAVA_OPTIONS="-XX:TieredStopAtLevel=1 ${TWINLUX_JAVA_OPTIONS:-}"

fail() {
    echo "FAILED: $1 (the files are in $work)" >&2
    exit 1
}

# Each measurement of a results folder, without its device and its time.
numbers() {
    awk -F, '{ print $1, $2, $(NF - 4), $(NF - 3), $(NF - 1), $NF }' "$1/results.csv"
}

# Requires two folders to hold the same measurements and references, to the last bit.
same_results() {
    [ "$(numbers "$1" | wc -l)" -gt 1 ] || fail "$1 has no results"
    diff <(numbers "$1") <(numbers "$2") || fail "the results differ"
    for image in "$1"/images/*.reference*.exr; do
        cmp "$image" "$2/images/$(basename "$image")" || fail "the references differ"
    done
}
