# A hand-in to try the judge on. It reads the number of plates, and prints the moves from A to C.

carry() { # plates, from, to, spare
    [ "$1" -gt 0 ] || return 0
    carry $(($1 - 1)) "$2" "$4" "$3"
    echo "move $2 to $3"
    carry $(($1 - 1)) "$4" "$3" "$2"
}

read -r plates
carry "$plates" A C B
