# Runs a command in a new, empty network namespace. Firefox's WebRTC needs a default route; this one leads nowhere.
set -eu
PATH="$PATH:/usr/sbin:/sbin"
ip -batch - <<END
link set lo up
link add wan up type veth peer name unplugged
link set unplugged up
address add 192.0.2.2/24 dev wan
route add default via 192.0.2.1
END
exec "$@"
