#!/bin/sh
# Compiles the IANA time zone database, which is in the public domain, into zoneinfo.zip.
# The argument is a tzdata.zi. Without one, it is that of Debian's latest tzdata package.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
PATH=$PATH:/usr/sbin

source=${1:-$work/usr/share/zoneinfo/tzdata.zi}
if [ $# -eq 0 ]; then
	(cd "$work" && apt-get download tzdata && dpkg-deb -x tzdata_*.deb .)
fi
version=$(sed -n '1s/^# version \([0-9]\{4\}[a-z]\)$/\1/p' "$source")
if [ -z "$version" ]; then
	echo "$source does not begin with the version of a release, such as '# version 2026f'" >&2
	exit 1
fi
if ! printf '%s\n' "$(cat "$here/version")" "$version" | LC_ALL=C sort -C; then
	echo "$source is $version, which is older than the embedded $(cat "$here/version")" >&2
	exit 1
fi

zic -b fat -d "$work/zones" "$source"
# With fixed times and order, the same source gives the same file.
cd "$work/zones"
export TZ=UTC
find . -type f -exec chmod 644 {} + -exec touch -t 200001010000 {} +
find . -type f | cut -c3- | LC_ALL=C sort | zip -q -9 -X -@ "$work/zoneinfo.zip"
cp "$work/zoneinfo.zip" "$here/zoneinfo.zip"
printf %s "$version" >"$here/version"
echo "The embedded time zone rules are $version."
