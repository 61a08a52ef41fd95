#!/bin/sh
# Runs Maven: the one on the PATH if it is 3.8 or newer, else the one pinned in .mvn/wrapper, fetched once.
# MVNW_URL names a mirror or a local file (file:///...) to fetch instead; the digest is checked all the same.
set -eu

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

if command -v mvn >/dev/null 2>&1 &&
  mvn --batch-mode --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])\.'; then
  exec mvn "$@"
fi

pinned() {
  sed -n "s/^$1=//p" "$(dirname "$0")/.mvn/wrapper/maven-wrapper.properties" | tr -d '\r'
}

url=$(pinned distributionUrl)
home=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/$(basename "$url" -bin.tar.gz)
url=${MVNW_URL:-$url}

if [ ! -x "$home/bin/mvn" ]; then
  mkdir -p "$(dirname "$home")"
  scratch=$(mktemp -d "$home.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  archive=$scratch/maven.tar.gz
  echo "mvnw: fetching $url" >&2
  if command -v curl >/dev/null 2>&1; then
    curl -fsSL -o "$archive" "$url" || fail "could not fetch $url"
  else
    wget -q -O "$archive" "$url" || fail "could not fetch $url (this needs curl or wget)"
  fi
  digest=$({ sha512sum "$archive" 2>/dev/null || shasum -a 512 "$archive"; } | cut -d ' ' -f 1)
  [ "$digest" = "$(pinned distributionSha512Sum)" ] || fail "$url does not have the pinned SHA-512 digest"
  tar -xzf "$archive" -C "$scratch"
  mv "$scratch/$(basename "$home")" "$home"
  rm -rf "$scratch"
fi
exec "$home/bin/mvn" "$@"
